#include "ui/panel/map_advice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "levels/import/choice_edits.hpp"
#include "levels/loading/map_choices.hpp"
#include "levels/loading/project_choices.hpp"
#include "ui/overlays/collision_overlay.hpp"

namespace hangtime {

std::string button_label(std::string text) {
  for (std::size_t at = 0; (at = text.find("##", at)) != std::string::npos;) {
    text.insert(++at, 1, ' ');
  }
  return text;
}

void draw_goal_offers(Widgets& widgets, const Level& level, std::span<const GoalOffer> offers,
                      CommandQueue& commands) {
  constexpr std::size_t kMostButtons = 3;
  const ImportedMap& imported = *level.imported;
  const bool has_goal = (level.room.kinds & bit_of(ShapeKind::goal)) != 0;
  if (has_goal && !imported.goal_is_a_guess) {
    return;
  }
  const char* request = offers.size() == 1 ? " If this is it, click it:" : " Click the right one:";
  const std::string text =
      fmt::format("{}{}", has_goal ? "The goal is a guess." : "There is no goal.",
                  offers.empty() ? "" : request);
  Widgets::text(text, colour_of(Role::goal));
  widgets.controls.name_last_item(text);
  for (const GoalOffer& offer : offers.first(std::min(offers.size(), kMostButtons))) {
    ImGui::PushID(&offer);
    const std::string label = fmt::format("{} at {:.0f}, {:.0f}{}", offer.what, offer.feet.x,
                                          offer.feet.y, offer.is_the_guess ? " (the guess)" : "");
    if (widgets.button(button_label(label).c_str(), -1)) {
      MapChoices choices = imported.choices;
      if (offer.key.empty()) {
        choices.goal = offer.feet + imported.origin;
      } else {
        set_role(choices, offer.key, Role::goal);
      }
      commands.issue(command::SetMapChoices{choices});
    }
    ImGui::PopID();
  }
}

void draw_body_offer(Widgets& widgets, const Level& level, const ShownTuning& shown,
                     CommandQueue& commands) {
  const std::optional<Vec2>& size = level.imported->body_size;
  if (!size) {
    return;
  }
  const Parameter* width = find_parameter("body_width");
  const Parameter* height = find_parameter("body_height");
  const Vec2 wanted = *size * (shown.values.tile_size / level.room.tile_size);
  const auto is_allowed = [](double value, const Parameter& parameter) {
    return value >= parameter.limits.min && value <= parameter.limits.max;
  };
  constexpr double kNoticeable = 0.01;  // px
  const bool differs = std::abs(wanted.x - shown.values.body_width) > kNoticeable ||
                       std::abs(wanted.y - shown.values.body_height) > kNoticeable;
  if (!differs || !is_allowed(wanted.x, *width) || !is_allowed(wanted.y, *height)) {
    return;
  }
  const std::string label =
      fmt::format("Use its player's size, {:.4g} by {:.4g} px", size->x, size->y);
  if (widgets.button(label.c_str(), -1)) {
    commands.issue(command::SetParameter{width, wanted.x});
    commands.issue(command::SetParameter{height, wanted.y});
  }
}

void draw_save_offer(Widgets& widgets, const ImportedMap& imported, bool is_in_browser,
                     CommandQueue& commands) {
  const ProjectChoices& project = imported.project;
  if (project.path.empty()) {
    return;
  }
  const std::string file = is_in_browser ? std::string(kProjectChoicesName) : project.path.string();
  if (own_choices_of(imported) != MapChoices{}) {
    if (widgets.main_button(
            is_in_browser ? "Download choices for the project" : "Save choices in the project",
            -1)) {
      commands.issue(command::SaveMapChoices{});
    }
    widgets.caption(fmt::format("In {}, they hold for every level under that folder.", file));
  } else if (project.choices != MapChoices{}) {
    widgets.caption("With the choices in " + file);
  }
}

}  // namespace hangtime

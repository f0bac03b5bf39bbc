#include "ui/panel/live_readout.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <string>

#include "formats/button_names.hpp"
#include "ui/widgets/imgui_versions.hpp"
#include "workbench/look/move_looks.hpp"
#include "workbench/look/stamina_look.hpp"

namespace hangtime {
namespace {

// Columns are fixed, so that changing digits don't shift their neighbours.
constexpr float kFirstColumn = 66;  // layout units
constexpr float kColumnWidth = 84;

void next_column(const Theme& theme, float column) {
  ImGui::SameLine(ImGui::GetStyle().WindowPadding.x +
                  theme.units(kFirstColumn + column * kColumnWidth));
}

void draw_vector(const Widgets& widgets, std::string_view name, Vec2 vector, const Unit& unit,
                 std::string_view note) {
  widgets.caption(name);
  next_column(widgets.theme, 0);
  ImGui::TextUnformatted(fmt::format("x {:.2f}", unit.shown(vector.x) + 0.0).c_str());
  next_column(widgets.theme, 1);
  ImGui::TextUnformatted(fmt::format("y {:.2f}", unit.shown(vector.y) + 0.0).c_str());
  next_column(widgets.theme, 2);
  widgets.caption(fmt::format("{}{}", unit.name, note));
}

void draw_timer(const Widgets& widgets, std::string_view name, int left, int full) {
  widgets.caption(name);
  next_column(widgets.theme, 0);
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const float width = widgets.theme.units(2 * kColumnWidth - 10);
  const float share =
      std::min(1.0F, static_cast<float>(left) / static_cast<float>(std::max(full, 1)));
  const float top = at.y + widgets.theme.units(4);
  const float bottom = at.y + widgets.theme.units(11);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled({at.x, top}, {at.x + width, bottom}, packed(kInk));
  list.AddRectFilled({at.x, top}, {at.x + std::round(width * share), bottom}, packed(kTeal));
  ImGui::Dummy({width, ImGui::GetTextLineHeight()});
  next_column(widgets.theme, 2);
  widgets.caption(fmt::format("{} of {} frames", left, full));
}

// The latest move of the last two seconds, and the move buttons that are held.
void draw_latest_move(const Widgets& widgets, const Play& play) {
  constexpr std::size_t kRememberedSteps = std::size_t{2} * kStepsPerSecond;
  widgets.caption("Move");
  for (std::size_t age = 0; age < std::min(play.cursor(), kRememberedSteps); ++age) {
    const std::string_view word = moment_in(play.history()[play.cursor() - age].world.events);
    if (!word.empty()) {
      next_column(widgets.theme, 0);
      ImGui::TextUnformatted(
          fmt::format("{}, {} frame{} ago", word, age, age == 1 ? "" : "s").c_str());
      break;
    }
  }
  if (const auto held = names_of(play.present().input.held & kMoveButtons); !held.empty()) {
    next_column(widgets.theme, 2);
    widgets.caption(fmt::format("{} held", fmt::join(held, ", ")));
  }
}

}  // namespace

void draw_live_readout(Widgets& widgets, const Play& play, const Tuning& shown,
                       const Settings& settings, CommandQueue& commands) {
  const World& world = play.world();
  const Tuning& tuning = play.present().params->tuning;
  const auto unit = [&](Dimension dimension) {
    return unit_in_room(dimension, settings.units, shown.tile_size, play.level().room.tile_size);
  };
  push_font(widgets.theme.small);
  ImGui::PushStyleColor(ImGuiCol_Header, packed(kDeep));
  if (widgets.fold("Live readout", "Live readout", settings.show_readout, kMuted)) {
    commands.issue(command::SetFlag{&Settings::show_readout, !settings.show_readout});
  }
  ImGui::PopStyleColor();
  if (!settings.show_readout) {
    return ImGui::PopFont();
  }
  draw_vector(widgets, "Position", world.body.feet, unit(Dimension::length),
              fmt::format(", {}", look_of(world).word));
  draw_vector(widgets, "Velocity", world.motor.velocity, unit(Dimension::speed), "");
  draw_timer(widgets, "Coyote", world.motor.coyote_left, tuning.coyote_frames);
  draw_timer(widgets, "Buffer", world.motor.buffer_left, tuning.buffer_frames);
  if (has_stamina_limit(tuning)) {
    const int frames = tuning.wall_stamina_frames;
    draw_timer(widgets, "Stamina", std::max(frames - world.motor.stamina_used, 0), frames);
  }
  if (has_move_moments(tuning, play.level().room)) {
    draw_latest_move(widgets, play);
  }
  ImGui::PopFont();
}

}  // namespace hangtime

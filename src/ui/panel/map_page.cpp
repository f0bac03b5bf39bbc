#include "ui/panel/map_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "base/text.hpp"
#include "levels/import/choice_edits.hpp"
#include "levels/import/findings.hpp"
#include "ui/overlays/collision_overlay.hpp"
#include "ui/panel/map_advice.hpp"
#include "ui/widgets/imgui_versions.hpp"
#include "ui/widgets/setting_toggle.hpp"

namespace hangtime {
namespace {

constexpr float kNameWidth = 205;      // layout units
constexpr double kLeastTileShown = 8;  // the smallest tile in the whole-level view, in points

std::string as_sentence(std::string text) {
  if (!text.empty()) {
    text.front() = capital(text.front());
  }
  return text + ".";
}

}  // namespace

void MapPage::follow_level() {
  if (const auto& imported = session_.play().level().imported; imported != listed_) {
    listed_ = imported;
    kinds_ = imported ? main_kinds_of(imported->map, imported->pieces) : KeyIndex{};
    offers_ = imported ? goal_offers_of(*imported) : std::vector<GoalOffer>{};
  }
}

void MapPage::draw() {
  follow_level();
  drawn_frame_ = ImGui::GetFrameCount();
  const Level& level = session_.play().level();
  const ImportedMap* imported = level.imported.get();
  if (imported == nullptr) {
    return;
  }
  Widgets::text(printable(level.info.title), kAmber);
  widgets_.caption(fmt::format("{}, {}{}{}", imported->map.editor, size_text(level),
                               level.info.about.empty() ? "" : ", ", level.info.about));
  if (imported->lacks_ground) {
    draw_question(*imported);
  }
  draw_pick(*imported);
  push_font(widgets_.theme.small);
  if (!imported->lacks_ground) {
    Widgets::text("Click anything in the room to see why it has its role, or to give it another.");
    draw_goal_offers(widgets_, level, offers_, commands_);
    draw_body_offer(widgets_, level, shown_, commands_);
  }
  draw_places(*imported);
  draw_save_offer(widgets_, *imported, is_in_browser_, commands_);
  ImGui::PopFont();
  ImGui::Separator();
  draw_notes(*imported);
  draw_role_lists(*imported);
  draw_findings(*imported);
  ImGui::Separator();
}

void MapPage::draw_question(const ImportedMap& imported) {
  Widgets::text(imported.parts.empty() ? "There are no tiles or objects in this level."
                                       : "Nothing is marked as solid. Which is the ground?",
                kGold);
  for (const MapPart& part : imported.parts) {
    ImGui::PushID(&part.key);
    const std::string label = fmt::format("{} ({})", printable(part.alias), part.holds);
    if (widgets_.main_button(button_label(label).c_str(), -1)) {
      MapChoices choices = imported.choices;
      choices.roles[part.key] = Role::solid;
      commands_.issue(command::SetMapChoices{choices});
    }
    ImGui::PopID();
  }
}

void MapPage::draw_notes(const ImportedMap& imported) const {
  ImFont* small = widgets_.theme.small;
  if (!imported.unmodelled.empty()) {
    Widgets::text(fmt::format("Play takes no account of {}.", unmodelled_text(imported)), kAmber,
                  small);
  }
  for (const std::string& note : imported.notes) {
    Widgets::text(as_sentence(note), kAmber, small);
  }
}

// An engine's level has dozens of these lines, so they start folded.
void MapPage::draw_findings(const ImportedMap& imported) {
  push_font(widgets_.theme.small);
  if (widgets_.fold("How it was read", "How it was read", lists_findings_)) {
    lists_findings_ = !lists_findings_;
  }
  if (lists_findings_) {
    for (const Finding& finding : imported.understood) {
      Widgets::text(text_of(finding), colour_of(finding.role));
    }
    for (const Finding& finding : imported.ignored) {
      Widgets::text("ignored: " + text_of(finding), kMuted);
    }
  }
  ImGui::PopFont();
}

std::optional<std::size_t> MapPage::choose_from(const std::vector<std::string>& labels,
                                                std::size_t chosen, const std::string& shown) {
  std::optional<std::size_t> choice;
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (ImGui::BeginCombo("##choice", shown.c_str(), ImGuiComboFlags_HeightLarge)) {
    for (std::size_t index = 0; index < labels.size(); ++index) {
      ImGui::PushID(static_cast<int>(index));
      choice = Widgets::choice(printable(labels[index]), index == chosen) ? index : choice;
      ImGui::PopID();
    }
    ImGui::EndCombo();
  }
  if (const PadResponse touch = widgets_.pad.last_item(true); touch.accept || touch.nudge != 0) {
    choice = (chosen + (touch.nudge < 0 ? labels.size() - 1 : 1)) % labels.size();
  }
  return choice;
}

void MapPage::draw_pick(const ImportedMap& imported) {
  const std::vector<std::string>& picks = imported.map.picks;
  if (picks.size() < 2) {
    return;
  }
  const std::string& current =
      imported.map.pick_was_found && std::ranges::count(picks, imported.choices.pick) > 0
          ? imported.choices.pick
          : imported.map.picked;
  const auto chosen = static_cast<std::size_t>(std::ranges::find(picks, current) - picks.begin());
  if (const auto choice = choose_from(picks, chosen, printable(current))) {
    MapChoices choices = imported.choices;
    choices.set_pick(picks[*choice]);
    commands_.issue(command::SetMapChoices{choices});
  }
  if (imported.map.editor == "LDtk") {
    widgets_.caption("A level with + is joined with its neighbours.");
  }
}

// The list of kinds is for a pad, which can't click in the room, and for things that are hard to
// find.
void MapPage::draw_role_lists(const ImportedMap& imported) {
  push_font(widgets_.theme.small);
  for (const MapPart& part : imported.parts) {
    const std::string& layer = imported.map.layers[part.layer].path;
    draw_role_row(
        imported, part.key,
        part.value ? "    " + printable(part.alias.substr(layer.size() + 1)) : printable(layer),
        part.alias, part.role);
  }
  if (!kinds_.empty() &&
      widgets_.fold("Kinds of thing", fmt::format("Kinds of thing ({})", kinds_.size()),
                    lists_kinds_)) {
    lists_kinds_ = !lists_kinds_;
  }
  for (auto kind = kinds_.begin(); lists_kinds_ && kind != kinds_.end(); ++kind) {
    const auto& [key, reach] = *kind;
    draw_role_row(imported, key,
                  fmt::format("{} ({})", printable(key.substr(key.find(':') + 1)), reach.count()),
                  key, reach.role);
  }
  ImGui::PopFont();
}

void MapPage::draw_role_row(const ImportedMap& imported, const std::string& key,
                            const std::string& name, const std::string& control, Role role) {
  const Theme& theme = widgets_.theme;
  ImGui::PushID(&key);
  const ImVec2 at = ImGui::GetCursorScreenPos();
  ImGui::PushClipRect(at, {at.x + theme.units(kNameWidth - 6), at.y + ImGui::GetFrameHeight()},
                      true);
  ImGui::AlignTextToFramePadding();
  ImGui::TextUnformatted(name.c_str());
  ImGui::PopClipRect();
  ImGui::SameLine(theme.units(kNameWidth));
  std::vector<std::string> labels{"as marked"};
  std::ranges::transform(kChosenRoles, std::back_inserter(labels),
                         [](Role one) { return std::string(name_of(one)); });
  const auto own = imported.choices.roles.find(key);
  const bool is_chosen = own != imported.choices.roles.end();
  role = is_chosen ? own->second : role;
  const auto place = std::ranges::find(kChosenRoles, role) - kChosenRoles.begin();
  ImGui::PushStyleColor(ImGuiCol_Text, packed(colour_of(role)));
  const auto choice = choose_from(labels, is_chosen ? static_cast<std::size_t>(place) + 1 : 0,
                                  fmt::format("{}{}", name_of(role), is_chosen ? " (yours)" : ""));
  widgets_.controls.name_last_item(control);
  ImGui::PopStyleColor();
  ImGui::PopID();
  if (choice) {
    MapChoices choices = imported.choices;
    set_role(choices, key, *choice > 0 ? std::optional(kChosenRoles[*choice - 1]) : std::nullopt);
    commands_.issue(command::SetMapChoices{choices});
  }
}

// A pad has no pointer, so with a pad the spawn or goal is placed where the player stands.
void MapPage::draw_places(const ImportedMap& imported) {
  const bool by_pad = widgets_.pad.active();
  for (const Role role : {Role::spawn, Role::goal}) {
    const std::string label =
        fmt::format(fmt::runtime(by_pad ? "Put {} here" : "Place {}"), name_of(role));
    if (widgets_.button(label.c_str(), widgets_.theme.units(118))) {
      placing_ = placing_ == role ? std::nullopt : std::optional(role);
    }
    ImGui::SameLine();
  }
  if (placing_ && by_pad) {
    place(*placing_, session_.play().world().body.feet);
  }
  if (widgets_.button("Forget", -1) && imported.choices != imported.project.choices) {
    commands_.issue(command::SetMapChoices{
        laid_over(imported.project.choices, {.pick = imported.choices.pick})});
  }
  draw_setting_toggle(widgets_, "Show the collision", settings_, &Settings::show_collision,
                      commands_);
  ImGui::SameLine();
  shows_whole_level_ = shows_whole_level_ != widgets_.toggle("Whole level", shows_whole_level_);
}

void MapPage::place(Role role, Vec2 position) {
  placing_.reset();
  commands_.issue(command::PlaceInMap{role, position});
}

// A level that is too large to fit pans with the mouse, so that the user can reach every edge.
View MapPage::view_for(const View& usual, float pixels_per_point) {
  const Level& level = session_.play().level();
  const bool is_wanted = placing_ || (shows_whole_level_ && is_showing());
  if (level.imported == nullptr || (!is_wanted && !level.imported->lacks_ground)) {
    return usual;
  }
  const double tile = level.room.tile_size;
  const Vec2 room = size_of(level.room.bounds);
  const double fitting = std::floor(std::min(usual.size.x / room.x, usual.size.y / room.y) * tile);
  View view{usual.size,
            std::min(std::max(fitting, kLeastTileShown * pixels_per_point) / tile, usual.zoom),
            {}};
  const Vec2 spare = room - size_of(view.visible());
  if (ImGui::IsMousePosValid() && !picker_.is_open()) {
    pan_ = ImGui::GetIO().MousePos;
  }
  const auto share = [&](double excess, float pointer, int length) {
    return excess > 0 ? std::clamp(1.2 * pointer * pixels_per_point / length - 0.1, 0.0, 1.0) : 0.5;
  };
  return view.shifted({spare.x * share(spare.x, pan_.x, usual.size.x),
                       spare.y * share(spare.y, pan_.y, usual.size.y)});
}

void MapPage::draw_in_view(Hud& hud) {
  const Level& level = session_.play().level();
  if (level.imported == nullptr) {
    placing_.reset();
    return;
  }
  if (placing_) {
    picker_.close();
  }
  if (settings_.show_collision) {
    draw_collision(hud, session_.play());
  }
  picker_.draw_outlines(hud);
  follow_level();
  for (const GoalOffer& offer : offers_) {
    if (offer.is_the_guess) {
      const Vec2 above = offer.feet - Vec2{0, 2.5 * level.room.tile_size};
      hud.draw_tag("The goal, at a guess", hud.point_of(above), colour_of(Role::goal));
    }
  }
  const ImGuiIO& io = ImGui::GetIO();
  if (placing_ && !io.WantCaptureMouse && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
    place(*placing_, hud.snapshot().view.origin +
                         Vec2{io.MousePos.x, io.MousePos.y} * hud.room_pixels_a_point());
  }
}

// A stray tap beside the touch controls must not open a card, so a finger picks only with this
// page.
void MapPage::draw_picker(Hud& hud, bool is_left_free, bool is_by_touch) {
  picker_.draw(hud, {is_showing(), is_left_free && (is_showing() || !is_by_touch)});
}

std::optional<Card> MapPage::prompt() const {
  const auto& imported = session_.play().level().imported;
  if (placing_) {
    return Card{"",
                fmt::format("Click where the {} should be. Esc cancels.", name_of(*placing_)),
                {},
                kTeal};
  }
  if (imported != nullptr && imported->lacks_ground && !imported->parts.empty()) {
    return Card{"Which layer is the ground?",
                "Nothing in this level is marked as solid. Choose on the panel's Levels tab.",
                {},
                kGold};
  }
  return std::nullopt;
}

}  // namespace hangtime

#include "ui/panel/map_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "base/text.hpp"
#include "levels/import/findings.hpp"
#include "ui/overlays/collision_overlay.hpp"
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

void MapPage::draw() {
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
  draw_findings(*imported);
  ImGui::Separator();
  draw_pick(*imported);
  for (const MapPart& part : imported->parts) {
    draw_part(*imported, part);
  }
  draw_places(*imported);
  ImGui::Separator();
}

void MapPage::draw_question(const ImportedMap& imported) {
  Widgets::text(imported.parts.empty() ? "There are no tiles or objects in this level."
                                       : "Nothing is marked as solid. Which is the ground?",
                kGold);
  for (const MapPart& part : imported.parts) {
    ImGui::PushID(&part.key);
    std::string label = fmt::format("{} ({})", printable(part.alias), part.holds);
    for (std::size_t at = 0; (at = label.find("##", at)) != std::string::npos;) {
      label.insert(++at, 1, ' ');  // or ImGui would hide the rest
    }
    if (widgets_.main_button(label.c_str(), -1)) {
      MapChoices choices = imported.choices;
      choices.roles[part.key] = Role::solid;
      commands_.issue(command::SetMapChoices{choices});
    }
    ImGui::PopID();
  }
}

void MapPage::draw_findings(const ImportedMap& imported) const {
  ImFont* small = widgets_.theme.small;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, widgets_.theme.units(3)});
  for (const Finding& finding : imported.understood) {
    Widgets::text(text_of(finding), colour_of(finding.role), small);
  }
  for (const Finding& finding : imported.ignored) {
    Widgets::text("ignored: " + text_of(finding), kMuted, small);
  }
  for (const std::string& note : imported.notes) {
    Widgets::text(as_sentence(note), kAmber, small);
  }
  ImGui::PopStyleVar();
  ImGui::Spacing();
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
  widgets_.caption("A level with + is joined with its neighbours.");
}

void MapPage::draw_part(const ImportedMap& imported, const MapPart& part) {
  const Theme& theme = widgets_.theme;
  const std::string& layer = imported.map.layers[part.layer].path;
  const std::string name =
      part.value ? "    " + printable(part.alias.substr(layer.size() + 1)) : printable(layer);
  push_font(theme.small);
  ImGui::PushID(static_cast<int>(&part - imported.parts.data()));
  const ImVec2 at = ImGui::GetCursorScreenPos();
  ImGui::PushClipRect(at, {at.x + theme.units(kNameWidth - 6), at.y + ImGui::GetFrameHeight()},
                      true);
  ImGui::AlignTextToFramePadding();
  ImGui::TextUnformatted(name.c_str());
  ImGui::PopClipRect();
  ImGui::SameLine(theme.units(kNameWidth));
  std::vector<std::string> labels{"as marked"};
  std::ranges::transform(kChosenRoles, std::back_inserter(labels),
                         [](Role role) { return std::string(name_of(role)); });
  const auto own = imported.choices.roles.find(part.key);
  const bool is_chosen = own != imported.choices.roles.end();
  const Role role = is_chosen ? own->second : part.role;
  ImGui::PushStyleColor(ImGuiCol_Text, packed(colour_of(role)));
  const auto choice = choose_from(labels, is_chosen ? static_cast<std::size_t>(role) + 1 : 0,
                                  fmt::format("{}{}", name_of(role), is_chosen ? " (yours)" : ""));
  widgets_.controls.name_last_item(part.alias);
  ImGui::PopStyleColor();
  ImGui::PopID();
  ImGui::PopFont();
  if (choice) {
    MapChoices choices = imported.choices;
    choices.roles.erase(part.key);
    if (*choice > 0) {
      choices.roles[part.key] = kChosenRoles[*choice - 1];
    }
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
  if (widgets_.button("Forget", -1) && imported.choices != MapChoices{}) {
    commands_.issue(command::SetMapChoices{{.pick = imported.choices.pick}});
  }
  draw_setting_toggle(widgets_, "Show the collision", settings_, &Settings::show_collision,
                      commands_);
}

void MapPage::place(Role role, Vec2 position) {
  placing_.reset();
  commands_.issue(command::PlaceInMap{role, position});
}

// A level that is too large to fit pans with the mouse, so that the user can reach every edge.
View MapPage::view_for(const View& usual, float pixels_per_point) const {
  const Level& level = session_.play().level();
  if (level.imported == nullptr || (!placing_ && !level.imported->lacks_ground)) {
    return usual;
  }
  const double tile = level.room.tile_size;
  const Vec2 room = size_of(level.room.bounds);
  const double fitting = std::floor(std::min(usual.size.x / room.x, usual.size.y / room.y) * tile);
  View view{usual.size,
            std::min(std::max(fitting, kLeastTileShown * pixels_per_point) / tile, usual.zoom),
            {}};
  const Vec2 spare = room - size_of(view.visible());
  const ImVec2 mouse = ImGui::IsMousePosValid() ? ImGui::GetIO().MousePos : ImVec2{};
  const auto share = [&](double excess, float pointer, int length) {
    return excess > 0 ? std::clamp(1.2 * pointer * pixels_per_point / length - 0.1, 0.0, 1.0) : 0.5;
  };
  return view.shifted({spare.x * share(spare.x, mouse.x, usual.size.x),
                       spare.y * share(spare.y, mouse.y, usual.size.y)});
}

void MapPage::draw_in_view(Hud& hud) {
  const Level& level = session_.play().level();
  if (level.imported == nullptr) {
    placing_.reset();
    return;
  }
  if (settings_.show_collision) {
    draw_collision(hud, level.room);
  }
  const ImGuiIO& io = ImGui::GetIO();
  if (placing_ && !io.WantCaptureMouse && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
    place(*placing_, hud.snapshot().view.origin +
                         Vec2{io.MousePos.x, io.MousePos.y} * hud.room_pixels_a_point());
  }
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

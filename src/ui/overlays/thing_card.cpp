#include "ui/overlays/thing_card.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "levels/import/choice_keys.hpp"
#include "levels/import/findings.hpp"
#include "ui/overlays/collision_overlay.hpp"
#include "ui/widgets/imgui_versions.hpp"

namespace hangtime {
namespace {

constexpr float kThingCardWidth = 300;  // layout units
constexpr std::size_t kRolesInARow = 3;

// The role that the thing has is filled with its colour, and the rest are only written in theirs.
bool role_button(Widgets& widgets, Role role, bool is_lit, float width) {
  const Colour colour = colour_of(role);
  ImGui::PushStyleColor(ImGuiCol_Text, packed(is_lit ? kInk : colour));
  ImGui::PushStyleColor(ImGuiCol_Button, packed(is_lit ? colour : kStoneDark));
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, packed(is_lit ? colour : kStone));
  const std::string name(name_of(role));
  const bool pressed = ImGui::Button(name.c_str(), {width, 0});
  widgets.controls.name_last_item("Make it " + name);
  ImGui::PopStyleColor(3);
  return pressed;
}

}  // namespace

// A choice is most often meant for all of a kind, so the card starts there.
void ThingCard::open(const MapThing& thing, const ImportedMap& imported) {
  scopes_ = scopes_of(thing, imported);
  const bool has_a_kind = scopes_.size() > 2 && names_one_thing(scopes_.front().key);
  scope_ = deciding_key(thing, imported).value_or(scopes_[has_a_kind ? 1 : 0].key);
  picked_.reset();
}

void ThingCard::follow(const MapThing& thing, const ImportedMap& imported) {
  scopes_ = scopes_of(thing, imported);
  if (std::ranges::count(scopes_, scope_, &ChoiceScope::key) == 0) {
    open(thing, imported);
  }
}

// The card goes to the right of the thing if it fits there, and else to the left.
void ThingCard::place_window(const Box& anchor, ImVec2 view_size) const {
  const double gap = widgets_.theme.units(14);
  const double width = std::min<double>(widgets_.theme.units(kThingCardWidth), view_size.x);
  const double beside = anchor.right + 2 * gap + width <= view_size.x ? anchor.right + gap
                                                                      : anchor.left - gap - width;
  const double top = std::min(centre_of(anchor).y - height_ / 2, view_size.y - height_ - 3 * gap);
  ImGui::SetNextWindowPos({static_cast<float>(std::round(std::max(beside, 0.0))),
                           static_cast<float>(std::round(std::max(top, gap)))});
  ImGui::SetNextWindowSize({static_cast<float>(width), 0});
}

void ThingCard::draw_reason(const MapThing& thing, const ImportedMap& imported) {
  const Piece& piece = *thing.piece;
  std::string why = piece.why.empty() ? "as nothing marks it" : piece.why;
  if (const auto key = deciding_key(thing, imported)) {
    const auto& saved = imported.project.choices.roles;
    const bool is_saved = saved.contains(*key) && saved.at(*key) == piece.role;
    why = is_saved ? "by the project's choices" : why;
  } else if (constexpr std::string_view kIts = "by its ";
             piece.is_by_layer && why.starts_with(kIts)) {
    why.replace(0, kIts.size(), "by its layer's ");
  }
  std::string reason = fmt::format("{}, {}", name_of(piece.role), why);
  reason.front() = capital(reason.front());
  Widgets::text(reason, colour_of(piece.role));
  widgets_.controls.name_last_item(reason);
  if (!piece.unmodelled.empty() && piece.role == Role::scenery) {
    Widgets::text(fmt::format("Play takes no account of this {}.", piece.unmodelled), kMuted);
  }
}

void ThingCard::change_scope(const std::string& key, const MapThing& thing,
                             const ImportedMap& imported) {
  scope_ = key;
  if (picked_) {
    commands_.issue(command::SetMapChoices{with_role(before_, imported.map, thing, key, picked_)});
  }
}

void ThingCard::draw_scopes(const MapThing& thing, const ImportedMap& imported) {
  for (const ChoiceScope& scope : scopes_) {
    ImGui::PushID(&scope);
    ImGui::BeginGroup();
    const bool is_on = scope.key == scope_;
    ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, 1);  // an empty circle needs it to show
    bool clicked = ImGui::RadioButton("##scope", is_on);
    ImGui::PopStyleVar();
    ImGui::SameLine(0, widgets_.theme.units(8));
    Widgets::text(scope.label, is_on ? kCream : kMuted);
    clicked = clicked || ImGui::IsItemClicked();
    ImGui::EndGroup();
    ImGui::PopID();
    widgets_.controls.name_last_item(scope.label);
    if (clicked && !is_on) {
      change_scope(scope.key, thing, imported);
    }
  }
}

void ThingCard::draw_roles(const MapThing& thing, const ImportedMap& imported) {
  const float spacing = ImGui::GetStyle().ItemSpacing.x;
  const float width =
      std::floor((ImGui::GetContentRegionAvail().x + spacing) / kRolesInARow) - spacing;
  const bool is_point = is_a_point(*thing.piece, imported.map);
  std::size_t column = 0;
  for (const Role role : kChosenRoles) {
    ImGui::BeginDisabled(is_point && !suits_a_point(role));
    if (role_button(widgets_, role, role == thing.piece->role, width)) {
      before_ = picked_ ? before_ : imported.choices;
      picked_ = role;
      // There is only one spawn, so it is the thing that was clicked.
      change_scope(role == Role::spawn ? scopes_.front().key : scope_, thing, imported);
    }
    ImGui::EndDisabled();
    if (++column % kRolesInARow != 0) {
      ImGui::SameLine();
    }
  }
  const auto key = deciding_key(thing, imported);
  ImGui::BeginDisabled(!key);
  if (ImGui::Button("Drop the choice", {2 * width + spacing, 0}) && key) {
    picked_.reset();
    commands_.issue(
        command::SetMapChoices{with_role(imported.choices, imported.map, thing, *key, {})});
  }
  widgets_.controls.name_last_item("Drop the choice");
  ImGui::EndDisabled();
}

ThingCard::Wish ThingCard::draw(const MapThing& thing, const ImportedMap& imported,
                                std::size_t others, const Box& anchor, ImVec2 view_size) {
  const Theme& theme = widgets_.theme;
  place_window(anchor, view_size);
  ImGui::PushStyleColor(ImGuiCol_WindowBg, packed(kInk));
  ImGui::Begin("Thing", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleColor();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {theme.units(4), theme.units(4)});
  Widgets::text(title_of(*thing.piece, imported.map), kAmber);
  push_font(theme.small);
  draw_reason(thing, imported);
  ImGui::Separator();
  draw_scopes(thing, imported);
  ImGui::Spacing();
  draw_roles(thing, imported);
  ImGui::Separator();
  Wish wish = ImGui::Button("Done") ? Wish::close : Wish::stay;
  widgets_.controls.name_last_item("Done");
  if (others > 0) {
    ImGui::SameLine();
    wish = ImGui::Button(fmt::format("Next of {} things here", others + 1).c_str()) ? Wish::next
                                                                                    : wish;
    widgets_.controls.name_last_item("Next thing here");
  }
  Widgets::text("Flags call it " + printable(scope_), kViolet);
  ImGui::PopFont();
  ImGui::PopStyleVar();
  height_ = ImGui::GetWindowHeight();
  ImGui::End();
  return wish;
}

}  // namespace hangtime

#include "ui/strips/remedy_card.hpp"

#include <algorithm>
#include <string>

#include "formats/remedy_text.hpp"
#include "ui/widgets/imgui_versions.hpp"

namespace hangtime {
namespace {

// These are in layout units.
constexpr float kRemedyCardWidth = 340;
constexpr float kWatchButtonWidth = 56;

std::string_view heading_for(const routing::Remedies& remedies) {
  if (remedies.found.empty()) {
    return remedies.is_complete ? "Found no single change that helps" : "Trying changes...";
  }
  return remedies.is_complete ? "Each of these gives a route"
                              : "These give a route; trying more...";
}

std::string_view advice_for(const routing::Remedies& remedies) {
  if (remedies.found.empty()) {
    return remedies.is_complete ? "It takes several changes, or a change to the level." : "";
  }
  return "Click one to apply it. The smallest change only just works, so leave players some to "
         "spare.";
}

// Returns whether the mouse is over the row.
bool draw_remedy_row(const routing::Remedy& remedy, const std::string& text, Widgets& widgets,
                     CommandQueue& commands) {
  const float watch_width = widgets.theme.units(kWatchButtonWidth);
  ImGui::PushID(text.c_str());  // so that a click is lost, and not misplaced, if the rows change
  ImGui::BeginGroup();
  ImGui::PushStyleVar(ImGuiStyleVar_ButtonTextAlign, {0, 0.5F});
  if (widgets.button(text.c_str(), ImGui::GetContentRegionAvail().x - watch_width -
                                       ImGui::GetStyle().ItemSpacing.x)) {
    commands.issue(command::ApplyRemedy{remedy});
  }
  ImGui::PopStyleVar();
  ImGui::SameLine();
  if (widgets.button("Watch", watch_width)) {
    commands.issue(command::WatchRemedy{remedy});
  }
  ImGui::EndGroup();
  ImGui::PopID();
  return ImGui::IsItemHovered();
}

}  // namespace

void draw_remedy_card(const routing::Remedies& remedies, const Units& units, ImVec2 bottom_right,
                      std::shared_ptr<const routing::Route>& pointed_at, Widgets& widgets,
                      CommandQueue& commands) {
  const Theme& theme = widgets.theme;
  ImGui::SetNextWindowPos(bottom_right, ImGuiCond_Always, {1, 1});
  ImGui::SetNextWindowSize({std::min(theme.units(kRemedyCardWidth), bottom_right.x), 0});
  ImGui::PushStyleColor(ImGuiCol_WindowBg, packed(kInk, 0xf0));
  ImGui::Begin("Fixes", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleColor();
  Widgets::text(heading_for(remedies), remedies.is_complete ? kCream : kAmber);
  widgets.controls.name_last_item(heading_for(remedies));
  push_font(theme.small);
  if (!ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem)) {
    pointed_at.reset();
  }
  for (const routing::Remedy& remedy : remedies.found) {
    if (draw_remedy_row(remedy, remedy_text(remedy, remedies.tuning, units), widgets, commands)) {
      pointed_at = remedy.route;
    }
  }
  if (const std::string_view advice = advice_for(remedies); !advice.empty()) {
    Widgets::text(advice, kMuted);
  }
  ImGui::PopFont();
  ImGui::End();
}

}  // namespace hangtime

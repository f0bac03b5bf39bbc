#include "ui/widgets/menu_bar.hpp"

#include <algorithm>

#include "ui/widgets/imgui_versions.hpp"

namespace hangtime {
namespace {

constexpr const char* kMenuPopup = "Menu";
// These sizes are in layout units.
constexpr float kMenuWidth = 318;
constexpr float kItemHeight = 21;
constexpr float kTickWidth = 16;

bool draw_menu_item(Widgets& widgets, const MenuItem& item) {
  const Theme& theme = widgets.theme;
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const float right = at.x + ImGui::GetContentRegionAvail().x;
  const bool clicked =
      ImGui::Selectable("##item", false, item.action ? 0 : ImGuiSelectableFlags_Disabled,
                        {0, theme.units(kItemHeight)});
  widgets.controls.name_last_item(item.label);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (item.is_ticked) {
    list.AddRectFilled({at.x, at.y + theme.units(7)},
                       {at.x + theme.units(8), at.y + theme.units(15)}, packed(kAmber));
  }
  list.AddText({at.x + theme.units(kTickWidth), at.y + theme.units(2)},
               packed(item.action ? kCream : kStoneLit), item.label.c_str());
  push_font(theme.small);
  list.AddText({right - ImGui::CalcTextSize(item.shortcut.c_str()).x, at.y + theme.units(4)},
               packed(kMuted), item.shortcut.c_str());
  ImGui::PopFont();
  return clicked;
}

void place_menu(const Theme& theme, ImVec2 corner) {
  const ImVec2 display = ImGui::GetIO().DisplaySize;
  const float width = theme.units(kMenuWidth);
  ImGui::SetNextWindowPos({std::min(corner.x, display.x - width), corner.y});
  ImGui::SetNextWindowSizeConstraints({width, 0}, {width, display.y - corner.y});
}

}  // namespace

void draw_popup_menu(Widgets& widgets, const char* name,
                     const std::function<std::vector<MenuItem>()>& items) {
  place_menu(widgets.theme, {ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y});
  if (!ImGui::BeginPopup(name, ImGuiWindowFlags_NoMove)) {
    return;
  }
  for (const MenuItem& item : items()) {
    ImGui::PushID(item.label.c_str());
    if (item.label.empty()) {
      ImGui::Separator();
    } else if (draw_menu_item(widgets, item) && item.action) {
      item.action();
    }
    ImGui::PopID();
  }
  ImGui::EndPopup();
}

// Returns true if this menu should open. Once one is open, pointing at another's title is enough.
bool MenuBar::draw_title(Widgets& widgets, const char* title, std::size_t index) {
  const bool is_lit = index == chosen_ && (is_open_ || widgets.pad.active());
  ImGui::PushStyleColor(ImGuiCol_Button, packed(is_lit ? kStone : kDeep));
  const bool clicked = ImGui::Button(title);
  ImGui::PopStyleColor();
  widgets.controls.name_last_item(title);
  const bool is_pointed_at = is_open_ && !widgets.pad.active() &&
                             ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByPopup);
  chosen_ = clicked || is_pointed_at ? index : chosen_;
  if (index == chosen_) {
    corner_ = {ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y};
  }
  return clicked;
}

// Returns the pad's move to the next menu: −1, 0 or 1.
int MenuBar::draw_open_menu(Widgets& widgets, const Menu& menu) {
  int across = 0;
  bool closes = false;
  widgets.pad.begin_menu();
  for (const MenuItem& item : menu.items()) {
    if (item.label.empty()) {
      ImGui::Separator();
      continue;
    }
    ImGui::PushID(item.label.data(), item.label.data() + item.label.size());
    ImGui::PushID(item.shortcut.c_str());
    const bool clicked = draw_menu_item(widgets, item);
    ImGui::PopID();
    ImGui::PopID();
    const PadResponse touch = widgets.pad.last_item(true);
    across += std::clamp(touch.nudge, -1, 1);
    if ((clicked || touch.accept) && item.action) {
      item.action();
      ImGui::CloseCurrentPopup();
      closes = true;
    }
  }
  widgets.pad.end_menu();
  widgets.pad.keep_to_menu(!closes);
  return across;
}

void MenuBar::draw(Widgets& widgets, std::span<const Menu> menus) {
  bool opens = false;
  ImGui::BeginGroup();
  for (std::size_t index = 0; index < menus.size(); ++index) {
    opens = draw_title(widgets, menus[index].title, index) || opens;
    ImGui::SameLine(0, 0);
  }
  ImGui::EndGroup();
  const PadResponse touch = widgets.pad.last_item(true);
  int across = std::clamp(touch.nudge, -1, 1);
  if (opens || touch.accept) {
    ImGui::OpenPopup(kMenuPopup);
  }

  place_menu(widgets.theme, corner_);
  is_open_ = ImGui::BeginPopup(kMenuPopup, ImGuiWindowFlags_NoMove);
  widgets.pad.keep_to_menu(is_open_);
  if (is_open_) {
    across += draw_open_menu(widgets, menus[chosen_]);
    ImGui::EndPopup();
  }
  if (across != 0) {
    chosen_ = (chosen_ + (across < 0 ? menus.size() - 1 : 1)) % menus.size();
  }
}

}  // namespace hangtime

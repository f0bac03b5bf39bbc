// A row of drop-down menus, for the mouse, a finger or the pad.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ui/widgets/widgets.hpp"

namespace hangtime {

// An item with no label is a dividing line, and one with no action is greyed out.
struct MenuItem {
  std::string label{};
  std::string shortcut{};
  std::function<void()> action{};
  bool is_ticked = false;
};

struct Menu {
  const char* title;
  std::function<std::vector<MenuItem>()> items;  // called only while the menu is open
};

// Draws the popup of this name under the last item, if it is open. It is for a mouse or a finger.
void draw_popup_menu(Widgets& widgets, const char* name,
                     const std::function<std::vector<MenuItem>()>& items);

class MenuBar {
 public:
  [[nodiscard]] bool is_open() const { return is_open_; }
  void draw(Widgets& widgets, std::span<const Menu> menus);

 private:
  bool draw_title(Widgets& widgets, const char* title, std::size_t index);
  static int draw_open_menu(Widgets& widgets, const Menu& menu);

  std::size_t chosen_ = 0;  // the menu that is open, or that the pad would open
  bool is_open_ = false;
  ImVec2 corner_;  // of the chosen menu's list
};

}  // namespace hangtime

// Small widgets that work from the mouse and the pad alike. Text is never a format string.
#pragma once

#include <string_view>

#include "ui/pad_cursor.hpp"
#include "ui/theme.hpp"

namespace hangtime {

class Widgets {
 public:
  Theme theme;
  PadCursor pad;

  // Wraps at the window's edge. A null font is the default.
  static void text(std::string_view text, SDL_Color colour = kCream, ImFont* font = nullptr);
  void caption(std::string_view text) const;

  // A width of 0 fits the label, and one below 0 fills the line.
  bool button(const char* label, float width = 0);
  bool main_button(const char* label, float width = 0);

  // A line of a list. Its caller gives it an id with ImGui::PushID.
  static bool choice(std::string_view label, bool selected, SDL_Color colour = kCream);

  // Called on each frame that the last item is pointed at. After a pause, shows `help` next to it
  // and within the panel. `key` tells one item from another.
  void explain(const void* key, std::string_view help, std::string_view detail);

 private:
  const void* explained_ = nullptr;
  int explained_frame_ = 0;
  double explained_since_ = 0;
};

}  // namespace hangtime

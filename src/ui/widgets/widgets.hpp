// Small widgets that work from the mouse and the pad alike. Text is never a format string.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "sim/parameters.hpp"
#include "ui/widgets/control_index.hpp"
#include "ui/widgets/pad_cursor.hpp"
#include "ui/widgets/text_entry.hpp"
#include "ui/widgets/theme.hpp"

namespace hangtime {

// For a window whose background is the colour that the frame is cleared to.
constexpr ImGuiWindowFlags kDocked = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse;

class Widgets {
 public:
  static constexpr float kLabelWidth = 98;  // units of layout

  Theme theme;
  PadCursor pad;
  TextEntry entry;
  ControlIndex controls;

  // Before any widget. `now` is in seconds.
  void begin_frame(const Theme& look, const MenuButtons& buttons, double now);

  // Wraps at the window's edge. A null font is the default.
  static void text(std::string_view text, Colour colour = kCream, ImFont* font = nullptr);
  void caption(std::string_view text) const;

  // A width of 0 fits the label, and one below 0 fills the line.
  bool button(const char* label, float width = 0);
  bool main_button(const char* label, float width = 0);

  // A row of buttons that fills the line, of which the one at `chosen` is lit. Returns the one to
  // light next.
  std::size_t tabs(std::span<const char* const> labels, std::size_t chosen);

  static void checkbox(const char* label, bool& on);  // its caller sees to the pad

  bool toggle(const char* label, bool on);  // says whether it was flipped

  // Says whether the value changed.
  bool share_slider(const char* label, double& share, double most);  // in whole per cent

  // A field for so many pixels to a unit of length. `change` may be called on a later frame.
  void pixels_row(const char* label, double pixels, const std::function<void(double)>& change);

  // A bare track that fills up to the value, with a tick at `base`. Its caller sees to the pad.
  bool slider(double& value, Range range, std::optional<double> base, float width) const;
  static float slider_x(double value, Range range, float left, float width);

  // A line of a list. Its caller gives it an id with ImGui::PushID.
  static bool choice(std::string_view label, bool selected, Colour colour = kCream);

  // Of the last item, by the pad if that is in use and else by the mouse.
  [[nodiscard]] bool is_pointed_at(const PadTouch& touch) const;

  // Whether a drag or a held d-pad may still be changing a value.
  [[nodiscard]] bool is_adjusting() const;

  // Called on each frame that the last item is pointed at. After a pause, shows `help` next to it
  // and within the panel. `key` tells one item from another.
  void explain(const void* key, std::string_view help, std::string_view detail);

 private:
  const void* explained_ = nullptr;
  int explained_frame_ = 0;
  double explained_since_ = 0;
};

}  // namespace hangtime

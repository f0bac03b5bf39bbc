// Small widgets that work with both the mouse and the pad. Text is never treated as a format
// string.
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

// Flags for a docked window. It needs no background, because the frame is cleared to that colour.
constexpr ImGuiWindowFlags kDocked = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse;

class Widgets {
 public:
  static constexpr float kLabelWidth = 98;  // layout units

  Theme theme;
  PadCursor pad;
  TextEntry entry;
  ControlIndex controls;
  ImVec2 room_size;  // in points; help is shown over the room

  // Call this before drawing any widget. `now` is in seconds.
  void begin_frame(const Theme& look, const MenuButtons& buttons, double now);

  // Draws text that wraps at the window's edge. A null `font` means the default font.
  static void text(std::string_view text, Colour colour = kCream, ImFont* font = nullptr);
  void caption(std::string_view text) const;

  // A width of 0 fits the label, and a negative width fills the line.
  bool button(const char* label, float width = 0);
  bool main_button(const char* label, float width = 0);

  // Draws a full-width row of tabs with `chosen` highlighted. Returns the index of the tab that is
  // selected after this frame's input.
  std::size_t tabs(std::span<const char* const> labels, std::size_t chosen);

  static void checkbox(const char* label, bool& on);  // the caller handles pad input

  bool toggle(const char* label, bool on);  // returns true if the user flipped it

  // Draws a heading that folds what is under it. Returns true if the user flipped it.
  bool fold(std::string_view name, std::string_view text, bool is_open, Colour colour = kCream);

  // Draws a drop-down list, which the pad steps through. Returns the index that is then chosen.
  std::size_t drop_down(const char* name, std::span<const char* const> labels, std::size_t chosen);

  // Draws a slider for a fraction from 0 to `most`. Returns true if the value changed.
  bool percent_slider(const char* label, double& share, double most);  // in whole per cent

  // Draws a field for a scale, such as pixels per metre. `change` may be called on a later frame.
  void pixels_row(const char* label, double pixels, const std::function<void(double)>& change);

  // Draws an unlabelled slider with a tick at `base`. Returns true if the mouse changed the value.
  // The caller handles pad input.
  bool slider(double& value, Range range, std::optional<double> base, float width) const;
  static float slider_x(double value, Range range, float left, float width);

  // Draws one row of a list, and returns true if it was clicked. The caller must give the row an id
  // with ImGui::PushID.
  static bool choice(std::string_view label, bool selected, Colour colour = kCream);

  // Draws a pulsing frame round the last item, for the tour.
  void point_at_last_item();

  // Returns true if the last item has the pad's cursor or, when the pad is not in use, the mouse is
  // over it.
  [[nodiscard]] bool is_pointed_at(const PadResponse& touch) const;

  // Returns true while a drag or a held d-pad may still be changing a value.
  [[nodiscard]] bool is_adjusting() const;

  // Call this on each frame that the last item is pointed at. After a short delay, it shows `help`
  // beside the panel, where it covers no row. `key` identifies the item.
  void explain(const void* key, std::string_view help, std::string_view detail);

 private:
  const void* explained_ = nullptr;
  int explained_frame_ = 0;
  double explained_since_ = 0;
};

}  // namespace hangtime

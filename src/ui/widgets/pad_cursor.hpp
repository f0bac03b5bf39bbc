// Gamepad navigation for the panel. Widgets register in the order they are drawn. Up and down move
// between them, and left and right adjust the focused widget directly. ImGui's own navigation is
// not used, because in 1.86 it reads only the first pad, and it needs a slider to be activated
// before it moves.
#pragma once

#include <imgui.h>

#include <array>
#include <optional>

#include "platform/devices.hpp"

namespace hangtime {

// What the pad did to one widget this frame.
struct PadResponse {
  bool focused = false;
  bool accept = false;
  bool reset = false;
  int nudge = 0;  // notches to move, positive to the right; larger after a long hold
};

class PadCursor {
 public:
  [[nodiscard]] bool active() const { return active_; }
  void set_active(bool active);

  // Call this before drawing any widget. `now` is in seconds.
  void begin_frame(const MenuButtons& buttons, double now);

  // Call this after drawing a widget or group. If the widget has the cursor, it is outlined and
  // scrolled into view. On a widget that is not `adjustable`, left and right move the cursor
  // instead.
  PadResponse last_item(bool adjustable = false);

  // What the last call to last_item returned, for a widget that makes that call itself.
  [[nodiscard]] const PadResponse& last_response() const { return last_response_; }

  [[nodiscard]] bool back() const { return back_; }
  [[nodiscard]] bool is_nudging() const { return held_.left || held_.right; }
  void move_to(int index);
  void move_to_next_item() { move_to(count_); }

  // While a menu is open, the cursor keeps to the widgets that are drawn between the other two
  // calls.
  void keep_to_menu(bool is_open);
  void begin_menu() { in_menu_ = true; }
  void end_menu() { in_menu_ = false; }

  // The corners of the widget that last had the cursor, in points.
  [[nodiscard]] const std::array<ImVec2, 2>& outline() const { return outline_; }

 private:
  // Auto-repeat for a held direction: it fires once on the press, and then at intervals.
  class Repeater {
   public:
    int update(int direction, double now);
    [[nodiscard]] bool held_long(double now) const;

   private:
    int direction_ = 0;
    double pressed_at_ = 0;
    double next_at_ = 0;
  };

  bool active_ = false;
  int index_ = 0;
  int count_ = 0;                        // widgets seen so far this frame
  std::optional<int> index_under_menu_;  // set while a menu is open
  bool in_menu_ = false;
  std::array<ImVec2, 2> outline_;
  bool moved_ = false;
  bool on_adjustable_ = false;
  bool back_ = false;
  PadResponse touch_;
  PadResponse last_response_;
  MenuButtons held_;
  Repeater vertical_;
  Repeater horizontal_;
};

}  // namespace hangtime

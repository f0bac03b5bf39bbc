// Gamepad navigation for the panel. Widgets register in the order they are drawn. Up and down move
// between them, and left and right adjust the focused widget directly. ImGui's own navigation is
// not used, because in 1.86 it reads only the first pad, and it needs a slider to be activated
// before it moves.
#pragma once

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

  [[nodiscard]] bool back() const { return back_; }
  [[nodiscard]] bool is_nudging() const { return held_.left || held_.right; }
  void move_to(int index);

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
  int count_ = 0;  // widgets seen so far this frame
  bool moved_ = false;
  bool on_adjustable_ = false;
  bool back_ = false;
  PadResponse touch_;
  MenuButtons held_;
  Repeater vertical_;
  Repeater horizontal_;
};

}  // namespace hangtime

// Works the panel from any pad. Widgets register in the order they are drawn: up and down move
// between them, and left and right adjust at once. ImGui's own navigation reads only the first
// pad in 1.86, and has a slider be picked up before it moves.
#pragma once

#include "platform/devices.hpp"

namespace hangtime {

// What the pad did to one widget this frame.
struct PadTouch {
  bool focused = false;
  bool accept = false;
  bool reset = false;
  int nudge = 0;  // notches to the right; grows while held
};

class PadCursor {
 public:
  [[nodiscard]] bool active() const { return active_; }
  void set_active(bool active);

  // Before any widget. `now` is in seconds.
  void begin_frame(const MenuButtons& buttons, double now);

  // After drawing a widget or group: outlines it and scrolls to it when it has the cursor.
  // Left and right move the cursor on from a widget that is not `adjustable`.
  PadTouch last_item(bool adjustable = false);

  [[nodiscard]] bool back() const { return back_; }
  [[nodiscard]] bool is_nudging() const { return held_.left || held_.right; }
  void move_to(int index);

 private:
  // Fires on the press, then repeats.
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
  PadTouch touch_;
  MenuButtons held_;
  Repeater vertical_;
  Repeater horizontal_;
};

}  // namespace hangtime

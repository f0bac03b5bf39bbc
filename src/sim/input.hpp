// What the player asks for during one step. The simulation never sees a device.
#pragma once

namespace hangtime {

struct Input {
  double dir = 0;     // −1 (left) to 1 (right)
  bool down = false;  // held
  bool jump = false;  // held
  // Each of the presses went down since the last step.
  bool jump_pressed = false;
  bool respawn = false;
  bool up = false;  // held
  bool up_pressed = false;
  bool dash_pressed = false;

  bool operator==(const Input&) const = default;
};

// A stick has to lean this far along an axis to aim a dash that way.
constexpr double kAimsFrom = 0.25;

}  // namespace hangtime

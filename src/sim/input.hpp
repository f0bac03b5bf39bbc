// What the player asks for during one step. The simulation never sees a device.
#pragma once

namespace hangtime {

struct Input {
  double dir = 0;             // −1 (left) to 1 (right)
  bool down = false;          // held
  bool jump = false;          // held
  bool jump_pressed = false;  // went down since the last step
  bool respawn = false;       // went down since the last step

  bool operator==(const Input&) const = default;
};

}  // namespace hangtime

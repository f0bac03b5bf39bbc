// When the fox shows that its grip on a wall is running out.
#pragma once

#include "sim/motor_state.hpp"

namespace hangtime {

constexpr double kLowStamina = 1.0 / 3;  // as a share of the whole

inline bool has_stamina_limit(const Movement& movement) {
  return movement.wall_climb_speed != 0 && movement.wall_stamina_frames != 0;
}

// The fox flashes while it holds a wall on low stamina, and twice as fast for the last half of
// that. With no stamina left it stays flushed until it rests.
inline bool is_flushed(const Motor& motor, const Physics& physics) {
  constexpr int kFlashSteps = 10;
  const double left = has_stamina_limit(physics) ? stamina_left(motor, physics) : 1;
  if (left > kLowStamina || motor.cling != Cling::wall) {
    return left == 0;
  }
  const int steps_left = physics.wall_stamina_frames - motor.stamina_used;
  return steps_left / (left > kLowStamina / 2 ? kFlashSteps : kFlashSteps / 2) % 2 == 0;
}

}  // namespace hangtime

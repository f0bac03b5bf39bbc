#include "sim/motor.hpp"

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

double move_toward(double value, double target, double amount) {
  return value < target ? std::min(value + amount, target) : std::max(value - amount, target);
}

double run(double vx, const Tuning& tuning, double dir) {
  const double target = dir * tuning.max_speed;
  if (tuning.instant_run && std::abs(vx) <= tuning.max_speed) {
    return target;
  }
  // Speed beyond the target bleeds off by friction, so a push from outside is never clamped away.
  const bool slowing = dir == 0 || (dir > 0 ? vx > target : vx < target);
  return move_toward(vx, target, slowing ? tuning.friction : std::abs(dir) * tuning.accel);
}

void start_timers(Motor& motor, const Tuning& tuning, const Input& input, bool grounded) {
  if (input.jump_pressed) {
    motor.buffer_left = tuning.buffer_frames + 1;  // the step of the press is live too
    motor.pressed_with_down = input.down;
  }
  if (grounded) {
    motor.coyote_left = tuning.coyote_frames;
    motor.jump = Jump::none;
  }
}

Events use_press(Motor& motor, const Tuning& tuning, const Input& input, const Contacts& contacts) {
  Events events;
  if (motor.buffer_left == 0 || !(contacts.grounded() || motor.coyote_left > 0)) {
    return events;
  }
  motor.buffer_left = 0;
  motor.coyote_left = 0;
  if (contacts.floor == Floor::one_way && motor.pressed_with_down && input.down) {
    events.add(Event::drop);
    return events;
  }
  motor.velocity.y = -tuning.jump_speed;
  motor.jump = Jump::held;
  motor.hold_left = tuning.jump_hold_frames;
  events.add(Event::jump);
  return events;
}

void cut_jump(Motor& motor, const Tuning& tuning, const Input& input) {
  if (motor.jump != Jump::held || input.jump) {
    return;
  }
  motor.jump = Jump::released;
  double& vy = motor.velocity.y;
  if (vy < 0) {
    vy *= tuning.jump_cut;
    if (tuning.jump_cut_speed != 0) {
      vy = std::max(vy, -tuning.jump_cut_speed);
    }
  }
}

double gravity_scale(const Motor& motor, const Tuning& tuning, const Input& input) {
  if (motor.jump == Jump::held && motor.hold_left > 0) {
    return 0;
  }
  if (input.jump && std::abs(motor.velocity.y) < tuning.apex_speed) {
    return tuning.apex_grav_scale;
  }
  if (motor.velocity.y >= 0) {
    return tuning.fall_grav_scale;
  }
  return motor.jump == Jump::released ? tuning.release_grav_scale : 1;
}

void apply_gravity(Motor& motor, const Tuning& tuning, const Input& input) {
  double& vy = motor.velocity.y;
  vy = std::min(vy + tuning.grav * gravity_scale(motor, tuning, input), tuning.max_fall);
  if (tuning.max_rise != 0) {
    vy = std::max(vy, -tuning.max_rise);
  }
}

void count_down(Motor& motor, bool grounded) {
  motor.buffer_left = std::max(motor.buffer_left - 1, 0);
  motor.hold_left = std::max(motor.hold_left - 1, 0);
  if (!grounded) {
    motor.coyote_left = std::max(motor.coyote_left - 1, 0);
  }
}

}  // namespace

Events drive(Motor& motor, const Tuning& tuning, const Input& input, const Contacts& contacts) {
  start_timers(motor, tuning, input, contacts.grounded());
  motor.velocity.x = run(motor.velocity.x, tuning, input.dir);
  const Events events = use_press(motor, tuning, input, contacts);
  cut_jump(motor, tuning, input);
  apply_gravity(motor, tuning, input);
  count_down(motor, contacts.grounded());
  return events;
}

void stop_at(Motor& motor, const Contacts& contacts) {
  if (contacts.wall) {
    motor.velocity.x = 0;
  }
  if (contacts.ceiling || contacts.grounded()) {
    motor.velocity.y = 0;
  }
}

void launch(Motor& motor, double upward_speed) {
  motor.velocity.y = -upward_speed;
  motor.jump = Jump::none;
  motor.coyote_left = 0;
}

}  // namespace hangtime

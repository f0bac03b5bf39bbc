#include "sim/motor.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "sim/motor_state.hpp"

namespace hangtime {
namespace {

double move_toward(double value, double target, double amount) {
  return value < target ? std::min(value + amount, target) : std::max(value - amount, target);
}

void refill(Motor& motor) {
  motor.air_jumps_used = 0;
  motor.dash_spent = false;
}

// --- Timers

void note_input(Motor& motor, const Physics& physics, const Input& input,
                const Contacts& contacts) {
  // One key may be both up and jump. At a ladder it means up.
  if (input.pressed.has(Button::jump) && !(input.pressed.has(Button::up) && contacts.ladder)) {
    motor.buffer_left = physics.buffer_frames + 1;  // the step of the press counts too
    motor.pressed_with_down = input.held.has(Button::down);
  }
  if (input.dir != 0 && motor.lock_left == 0) {
    motor.facing = input.dir > 0 ? 1 : -1;
  }
}

void note_floor(Motor& motor, const Physics& physics, const Contacts& contacts) {
  // Landing on a mover removes the speed that the jump inherited from it. Otherwise each hop on a
  // mover would be faster than the last.
  if (motor.jump != Jump::none && motor.velocity.x * contacts.floor_velocity.x > 0) {
    const double given = std::abs(contacts.floor_velocity.x) * physics.platform_momentum;
    motor.velocity.x = move_toward(motor.velocity.x, 0, given);
  }
  motor.floor_velocity = contacts.floor_velocity;
  motor.coyote_left = physics.coyote_frames;
  motor.wall_left = 0;
  motor.jump = Jump::none;
  refill(motor);
}

// Moving away from a wall starts no grace time, so one wall jump can't enable a second.
void note_wall(Motor& motor, const Physics& physics, const Contacts& contacts) {
  if (contacts.wall_side != 0 && motor.velocity.x * contacts.wall_side >= 0) {
    motor.wall_side = contacts.wall_side;
    motor.wall_left = physics.wall_grace_frames + 1;
  }
}

void count_down(Motor& motor, bool grounded) {
  for (int* timer : {&motor.buffer_left, &motor.hold_left, &motor.wall_left, &motor.lock_left,
                     &motor.dash_left, &motor.dash_wait_left}) {
    if (*timer > 0) {
      --*timer;
    }
  }
  if (!grounded) {
    motor.coyote_left = std::max(motor.coyote_left - 1, 0);
  }
}

// --- Dash

void end_dash(Motor& motor, const Physics& physics) {
  if (motor.dashing()) {
    motor.dash_aim = {};
    motor.dash_left = 0;
    motor.dash_wait_left = physics.dash_cooldown_frames;
  }
}

Vec2 aim_of(const Motor& motor, const Physics& physics, const Input& input, bool grounded) {
  const int y =
      physics.dash_eight_way && !(grounded && input.held.has(Button::down)) ? input.held.y() : 0;
  const int held = input.dir > 0 ? 1 : -1;
  if (y == 0) {
    return {1.0 * (input.dir != 0 ? held : motor.facing), 0};
  }
  if (std::abs(input.dir) < kAimsFrom) {
    return {0, 1.0 * y};
  }
  return Vec2{1.0 * held, 1.0 * y} * (std::numbers::sqrt2 / 2);
}

void update_dash(Motor& motor, const Physics& physics, const Input& input, const Contacts& contacts,
                 Events& events) {
  if (motor.dashing() && motor.dash_left == 0) {
    motor.velocity = motor.dash_aim * physics.dash_end_speed;
    end_dash(motor, physics);
  }
  if (!input.pressed.has(Button::dash) || !can_dash(motor, physics, contacts)) {
    return;
  }
  motor.dash_aim = aim_of(motor, physics, input, contacts.grounded());
  motor.dash_left = physics.dash_frames;
  motor.dash_spent = true;
  motor.jump = Jump::none;
  motor.lock_left = 0;
  if (motor.dash_aim.y != 0) {
    motor.buffer_left = 0;  // the key that aimed it may be a jump key too
    motor.coyote_left = 0;
  }
  events.add(Event::dash);
}

// --- Ladder

bool holds_ladder(const Motor& motor, const Input& input, const Contacts& contacts) {
  if (motor.dashing()) {
    return false;
  }
  if (contacts.grounded()) {
    return (input.held.has(Button::up) && contacts.ladder) ||
           (input.held.has(Button::down) && contacts.ladder_below &&
            contacts.floor == Floor::one_way);
  }
  // With up held all along, a jump off a ladder takes hold again only once it stops rising.
  return contacts.ladder &&
         (motor.climbing ||
          (input.held.has(Button::up) && (input.pressed.has(Button::up) || motor.velocity.y >= 0)));
}

void climb(Motor& motor, const Physics& physics, const Input& input, const Contacts& contacts) {
  const double speed = physics.climb_speed;
  const int y = input.held.y();
  motor.velocity = {y == 0 ? input.dir * speed : std::clamp(contacts.ladder_offset, -speed, speed),
                    y * speed};
  motor.jump = Jump::none;
  motor.floor_velocity = {};
  motor.coyote_left = 0;
  refill(motor);
}

// --- Run

// The running parameters that apply on the current ground, or in the air.
struct Grip {
  double top_speed = 0;
  double accel = 0;
  double turn = 0;
  double friction = 0;
};

Grip grip_on(const Physics& physics, const Contacts& contacts) {
  if (!contacts.grounded()) {
    const double accel = physics.accel * physics.air_accel_scale;
    return {physics.max_speed * physics.air_speed_scale, accel, accel * physics.air_turn_scale,
            physics.friction * physics.air_friction_scale};
  }
  const double share = contacts.ice ? physics.ice_grip : 1;
  const double accel = physics.accel * share;
  return {physics.max_speed, accel, accel * physics.turn_scale, physics.friction * share};
}

// Returns the new horizontal velocity. Speed above the top speed bleeds off gradually, so that a
// push from a spring or mover is not lost at once.
double run(const Motor& motor, const Physics& physics, double dir, const Contacts& contacts) {
  const double vx = motor.velocity.x;
  const Grip grip = grip_on(physics, contacts);
  const double bleed = grip.friction * physics.overspeed_scale;
  if (motor.lock_left > 0) {
    return move_toward(vx, std::clamp(vx, -grip.top_speed, grip.top_speed), bleed);
  }
  const double target = dir * grip.top_speed;
  if (physics.instant_run && !contacts.ice &&
      std::abs(vx) <= std::max(physics.max_speed, grip.top_speed)) {
    return target;
  }
  if (dir == 0) {
    return move_toward(vx, target, grip.friction);
  }
  if (dir > 0 ? vx > target : vx < target) {
    return move_toward(vx, target, std::abs(vx) > grip.top_speed ? bleed : grip.friction);
  }
  return move_toward(vx, target, std::abs(dir) * (dir * vx < 0 ? grip.turn : grip.accel));
}

// --- Jump

void take_off(Motor& motor, const Physics& physics, const Input& input, double upward_speed,
              Events& events) {
  end_dash(motor, physics);
  motor.velocity.y = -upward_speed;
  motor.jump = Jump::held;
  motor.hold_left = physics.jump_hold_frames;
  motor.run_share = 0;
  motor.buffer_left = motor.coyote_left = motor.wall_left = 0;
  motor.climbing = false;
  events.add(Event::jump);
  if (!input.pressed.has(Button::jump)) {
    events.add(Event::buffer);
  }
}

void jump_off_floor(Motor& motor, const Physics& physics, const Input& input, Events& events) {
  const double speed = std::abs(motor.velocity.x);
  const double share = speed < physics.max_speed ? speed / physics.max_speed : 1;
  const Vec2 given = motor.floor_velocity * physics.platform_momentum;
  take_off(motor, physics, input,
           physics.jump_speed + share * physics.run_jump_speed + std::max(-given.y, 0.0), events);
  motor.run_share = share;
  motor.velocity.x += input.dir * physics.jump_boost + given.x;
}

void jump_off_wall(Motor& motor, const Physics& physics, const Input& input, int side,
                   Events& events) {
  take_off(motor, physics, input, physics.wall_jump_speed, events);
  motor.velocity.x = -side * physics.wall_jump_push;
  motor.facing = -side;
  motor.lock_left = physics.wall_lock_frames + 1;  // this step's run is already over
  events.add(Event::wall_jump);
}

// An air jump needs a new press, not a buffered one. It is refused if it would slow the rise from a
// spring or bumper.
bool may_air_jump(const Motor& motor, const Physics& physics, const Input& input) {
  return input.pressed.has(Button::jump) && air_jumps_left(motor, physics) > 0 &&
         (motor.jump != Jump::none ||
          -motor.velocity.y <= physics.jump_speed * physics.air_jump_scale);
}

void use_press(Motor& motor, const Physics& physics, const Input& input, const Contacts& contacts,
               Events& events) {
  if (can_drop(motor, contacts) && motor.pressed_with_down && input.held.has(Button::down)) {
    motor.buffer_left = motor.coyote_left = 0;
    motor.climbing = false;
    // The body takes on the speed of a sinking platform, so as not to be caught by it again.
    motor.velocity.y = std::max(motor.floor_velocity.y, 0.0);
    events.add(Event::drop);
  } else if (can_ground_jump(motor, contacts)) {
    if (!has_footing(motor, contacts)) {
      events.add(Event::coyote);
    }
    jump_off_floor(motor, physics, input, events);
  } else if (const int side = wall_jump_side(motor, physics, contacts); side != 0) {
    jump_off_wall(motor, physics, input, side, events);
  } else if (may_air_jump(motor, physics, input)) {
    take_off(motor, physics, input, physics.jump_speed * physics.air_jump_scale, events);
    ++motor.air_jumps_used;
    events.add(Event::air_jump);
  }
}

void cut_jump(Motor& motor, const Physics& physics, const Input& input, Events& events) {
  if (motor.jump != Jump::held || input.held.has(Button::jump)) {
    return;
  }
  motor.jump = Jump::released;
  double& vy = motor.velocity.y;
  if (vy < 0) {
    vy *= physics.jump_cut;
    if (physics.jump_cut_speed != 0) {
      vy = std::max(vy, -physics.jump_cut_speed);
    }
    events.add(Event::cut);
  }
}

// --- Gravity

double gravity_scale(const Motor& motor, const Physics& physics, const Input& input) {
  if (motor.jump == Jump::held && motor.hold_left > 0) {
    return 0;
  }
  if (input.held.has(Button::jump) && std::abs(motor.velocity.y) < physics.apex_speed) {
    return physics.apex_grav_scale;
  }
  if (motor.velocity.y >= 0) {
    return physics.fall_grav_scale;
  }
  return motor.jump == Jump::released ? physics.release_grav_scale : 1;
}

void apply_gravity(Motor& motor, const Physics& physics, const Input& input) {
  double& vy = motor.velocity.y;
  double pull = physics.grav * gravity_scale(motor, physics, input);
  if (motor.jump != Jump::none) {
    pull *= 1 + motor.run_share * (physics.run_jump_grav_scale - 1);
  }
  if (input.held.has(Button::down) && vy >= 0) {
    pull *= physics.fast_fall_grav_scale;
  }
  vy = std::min(vy + pull, std::max(physics.max_fall,
                                    input.held.has(Button::down) ? physics.fast_fall_speed : 0));
  if (physics.max_rise != 0) {
    vy = std::max(vy, -physics.max_rise);
  }
}

bool slide_on_wall(Motor& motor, const Physics& physics, const Input& input,
                   const Contacts& contacts) {
  const bool sliding = physics.wall_slide_speed != 0 && contacts.wall && motor.velocity.y > 0 &&
                       input.dir * contacts.wall_side > 0;
  if (sliding) {
    motor.velocity.y = std::min(motor.velocity.y, physics.wall_slide_speed);
  }
  return sliding;
}

}  // namespace

Events drive(Motor& motor, const Physics& physics, const Input& input, const Contacts& contacts) {
  Events events;
  note_input(motor, physics, input, contacts);
  if (contacts.grounded()) {
    note_floor(motor, physics, contacts);
  } else {
    note_wall(motor, physics, contacts);
  }
  update_dash(motor, physics, input, contacts, events);
  motor.climbing = holds_ladder(motor, input, contacts);

  if (motor.dashing()) {
    motor.velocity = motor.dash_aim * physics.dash_speed;
  } else if (motor.climbing) {
    climb(motor, physics, input, contacts);
  } else {
    motor.velocity.x = run(motor, physics, input.dir, contacts);
  }
  if (motor.buffer_left > 0) {
    use_press(motor, physics, input, contacts, events);
  }
  motor.sliding = false;
  if (!motor.dashing() && !motor.climbing) {
    cut_jump(motor, physics, input, events);
    apply_gravity(motor, physics, input);
    motor.sliding = slide_on_wall(motor, physics, input, contacts);
  }
  count_down(motor, contacts.grounded());
  return events;
}

void stop_at(Motor& motor, const Physics& physics, const Contacts& contacts) {
  if (contacts.wall) {
    motor.velocity.x = 0;
  }
  if (contacts.ceiling || contacts.grounded()) {
    motor.velocity.y = 0;
  }
  if (contacts.ceiling && physics.ceiling_ends_hold) {
    motor.hold_left = 0;
  }
}

void launch(Motor& motor, const Physics& physics, Vec2 velocity, int lock_frames) {
  end_dash(motor, physics);
  refill(motor);
  motor.velocity = velocity;
  motor.jump = Jump::none;
  motor.coyote_left = motor.wall_left = 0;
  motor.lock_left = lock_frames;
  motor.climbing = false;
}

}  // namespace hangtime

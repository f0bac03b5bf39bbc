#include "sim/motor.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "sim/motor_state.hpp"
#include "sim/running.hpp"
#include "sim/walls.hpp"

namespace hangtime {
namespace {

// --- Timers

void note_input(Motor& motor, const Physics& physics, const Input& input,
                const Contacts& contacts) {
  // One key may be both up and jump. Where there is something to climb, it means up.
  const bool can_climb =
      contacts.ladder || motor.clinging() ||
      (input.held.has(Button::grab) && physics.wall_climb_speed != 0 && contacts.wall_side != 0);
  if (input.pressed.has(Button::jump) && !(input.pressed.has(Button::up) && can_climb)) {
    motor.buffer_left = physics.buffer_frames + 1;  // the step of the press counts too
    motor.pressed_with_down = input.held.has(Button::down);
    motor.press_waiting = false;
  }
  if (input.dir != 0 && motor.lock_left == 0 && !motor.clinging()) {
    motor.facing = input.dir > 0 ? 1 : -1;
  }
}

void note_floor(Motor& motor, const Physics& physics, const Contacts& contacts) {
  give_back_platform_speed(motor, physics, contacts);
  motor.floor_velocity = contacts.floor_velocity;
  motor.coyote_left = physics.coyote_frames;
  motor.wall_left = 0;
  motor.jump = Jump::none;
  motor.refill();
}

// Takes one step off each timer that is running. Mostly none is, which one test finds out.
template <class... Timers>
void tick(Timers&... timers) {
  if ((timers | ...) != 0) {
    ((timers -= timers > 0 ? 1 : 0), ...);
  }
}

void count_down(Motor& motor, bool grounded) {
  tick(motor.buffer_left, motor.hold_left, motor.wall_left, motor.lock_left, motor.dash_left,
       motor.dash_wait_left, motor.regrab_left, motor.step_on_left);
  if (!grounded) {
    tick(motor.coyote_left);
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
  motor.carry = 0;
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
  motor.carry = 0;
  motor.coyote_left = 0;
  motor.refill();
}

// --- Jump

// Whether a throw, such as a spring's, is taking the body higher than a jump at this speed would.
bool throw_beats_jump(const Motor& motor, const Physics& physics, double upward_speed) {
  const double vy = motor.velocity.y;
  // Both sides are a height times twice the gravity.
  return motor.jump == Jump::none && vy < 0 && !motor.dashing() && !motor.climbing &&
         !motor.clinging() &&
         vy * vy > upward_speed * (upward_speed + 2 * physics.grav * physics.jump_hold_frames);
}

void take_off(Motor& motor, const Physics& physics, const Input& input, double upward_speed,
              Events& events) {
  if (!throw_beats_jump(motor, physics, upward_speed)) {
    motor.velocity.y = -upward_speed;
    motor.jump = Jump::held;
  }
  end_dash(motor, physics);
  motor.hold_left = physics.jump_hold_frames;
  motor.run_share = 0;
  motor.buffer_left = motor.coyote_left = motor.wall_left = motor.stick_left = 0;
  motor.climbing = motor.slipping = false;
  motor.cling = Cling::none;
  events.add(Event::jump);
  if (!input.pressed.has(Button::jump)) {
    events.add(Event::buffer);
  }
}

void jump_off_floor(Motor& motor, const Physics& physics, const Input& input, Events& events) {
  if (motor.clinging()) {
    motor.velocity.x = 0;  // it only kept the body against the ledge
  }
  const double speed = std::abs(motor.velocity.x);
  const double share = speed < fastest_run(physics) ? speed / fastest_run(physics) : 1;
  const Vec2 given = motor.floor_velocity * physics.platform_momentum;
  take_off(motor, physics, input,
           physics.jump_speed + share * physics.run_jump_speed + std::max(-given.y, 0.0), events);
  motor.run_share = share;
  motor.velocity.x += input.dir * physics.jump_boost + given.x;
  motor.carry = given.x;
}

void jump_off_wall(Motor& motor, const Physics& physics, const Input& input, int side,
                   Events& events) {
  // With wall jumps off, a climber still has to be able to leave the wall.
  take_off(motor, physics, input,
           physics.wall_jump_speed != 0 ? physics.wall_jump_speed : physics.jump_speed, events);
  if (physics.wall_jump_speed == 0) {
    // Such a jump costs a quarter of the stamina, or brief grabs could climb any wall.
    motor.stamina_used += physics.wall_stamina_frames / 4;
  }
  refill_at_wall(motor, physics);
  note_sprint(motor, physics, input, events);
  motor.spent_wall = physics.one_wall_climb ? 0 : side;
  motor.from_wall_jump = {};
  motor.carry = 0;
  motor.velocity.x = -side * physics.wall_jump_push;
  motor.facing = -side;
  motor.lock_left = physics.wall_lock_frames + 1;  // this step's run is already over
  events.add(Event::wall_jump);
}

// An air jump needs a new press, or one that waited for a floor in vain. It is refused if it would
// slow the rise from a throw.
bool may_air_jump(const Motor& motor, const Physics& physics, const Input& input) {
  return (input.pressed.has(Button::jump) || motor.press_waiting) &&
         air_jumps_left(motor, physics) > 0 &&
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
  } else if (contacts.floor_near && motor.buffer_left > 1) {
    motor.press_waiting = true;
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

void glide(Motor& motor, const Physics& physics, const Input& input, const Contacts& contacts,
           Events& events) {
  const bool gliding = physics.glide_fall_speed != 0 && input.held.has(Button::jump) &&
                       !input.held.has(Button::down) && !is_supported(motor, contacts) &&
                       motor.velocity.y >= physics.glide_fall_speed;
  if (gliding) {
    motor.velocity.y = physics.glide_fall_speed;
    if (!motor.gliding) {
      events.add(Event::glide);
    }
  }
  motor.gliding = gliding;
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
  update_cling(motor, physics, input, contacts, events);
  if (has_footing(motor, contacts)) {
    note_sprint(motor, physics, input, events);
  }

  if (motor.dashing()) {
    motor.velocity = motor.dash_aim * physics.dash_speed;
  } else if (motor.climbing) {
    climb(motor, physics, input, contacts);
  } else if (motor.clinging()) {
    move_along_wall(motor, physics, input, contacts, events);
  } else {
    run(motor, physics, input.dir, contacts);
    leave_crest(motor, physics, contacts, events);
  }
  if (motor.buffer_left > 0) {
    use_press(motor, physics, input, contacts, events);
  }

  if (motor.dashing() || motor.climbing || motor.clinging()) {
    motor.sliding = motor.slipping = motor.gliding = false;
    motor.stick_left = 0;
  } else {
    cut_jump(motor, physics, input, events);
    apply_gravity(motor, physics, input);
    slip(motor, contacts, events);
    slide_on_wall(motor, physics, input, contacts);
    glide(motor, physics, input, contacts, events);
  }
  motor.floor_slope = contacts.grounded() ? contacts.slope : 0;
  count_down(motor, contacts.grounded());
  return events;
}

void stop_at(Motor& motor, const Physics& physics, const Contacts& contacts) {
  if (contacts.wall) {
    motor.velocity.x = motor.carry = 0;
  }
  if (contacts.ceiling || contacts.grounded() || (contacts.steep && contacts.wall)) {
    motor.velocity.y = 0;
  }
  if (contacts.ceiling && physics.ceiling_ends_hold) {
    motor.hold_left = 0;
  }
  if (motor.spent_wall != 0) {
    motor.from_wall_jump = motor.from_wall_jump + motor.velocity;
  }
}

void launch(Motor& motor, const Physics& physics, Vec2 velocity, int lock_frames) {
  end_dash(motor, physics);
  motor.refill();
  motor.velocity = velocity;
  motor.jump = Jump::none;
  motor.coyote_left = motor.wall_left = 0;
  motor.lock_left = lock_frames;
  motor.carry = motor.floor_slope = 0;
  motor.climbing = motor.slipping = motor.gliding = false;
  motor.cling = Cling::none;
}

void stomp(Motor& motor, const Physics& physics, const Input& input) {
  const double speed =
      input.held.has(Button::jump) ? physics.stomp_held_speed : physics.stomp_speed;
  launch(motor, physics, {motor.velocity.x, -speed}, 0);
  motor.buffer_left = 0;  // the press was meant for this bounce
}

}  // namespace hangtime

#include "sim/walls.hpp"

#include <algorithm>
#include <cmath>

#include "sim/motor_state.hpp"

namespace hangtime {
namespace {

// Steps after letting go of a ledge in which none is caught, so that the body can fall clear.
constexpr int kRegrabFrames = 12;

// How much of the body's width a climb puts onto the ledge.
constexpr double kStepOnShare = 0.75;

// The horizontal velocity that leaves the body flush with the wall after this step. A wall that
// comes nearer pushes the body, so only one that recedes has to be followed.
double hug(const Contacts& contacts) {
  const int side = contacts.wall_side;
  return side * (contacts.wall_gap + std::max(side * contacts.wall_velocity.x, 0.0));
}

bool touches_wall(const Motor& motor, const Physics& physics, const Contacts& contacts) {
  return contacts.wall_side != 0 && (contacts.wall || !past(contacts.wall_gap, 0) ||
                                     (physics.steady_wall_slide && motor.sliding));
}

bool grabs_wall(const Motor& motor, const Physics& physics, const Input& input,
                const Contacts& contacts) {
  if (!input.held.has(Button::grab) || physics.wall_climb_speed == 0 ||
      stamina_left(motor, physics) <= 0) {
    return false;
  }
  if (contacts.grounded()) {
    return input.held.has(Button::up);
  }
  // A grab never cuts a jump short: it waits until the body rises no faster than it would climb.
  return motor.cling == Cling::wall ||
         (motor.lock_left == 0 && motor.velocity.x * contacts.wall_side >= 0 &&
          motor.velocity.y - contacts.wall_velocity.y >= -physics.wall_climb_speed);
}

bool grabs_ledge(const Motor& motor, const Physics& physics, const Input& input,
                 const Contacts& contacts) {
  const double push = input.dir * contacts.wall_side;
  if (!contacts.ledge || input.held.has(Button::down)) {
    return false;
  }
  if (motor.cling == Cling::ledge) {
    return push > -kAimsFrom;
  }
  return push > 0 && motor.regrab_left == 0 && motor.lock_left == 0 &&
         motor.velocity.y - contacts.wall_velocity.y >= -physics.ledge_rise_speed;
}

Cling next_cling(const Motor& motor, const Physics& physics, const Input& input,
                 const Contacts& contacts) {
  const bool beside = contacts.wall_side == motor.facing;
  if (motor.dashing() || motor.climbing) {
    return Cling::none;
  }
  if (motor.cling == Cling::step_on) {
    return motor.step_on_left > 0 ? Cling::step_on : Cling::none;
  }
  if (motor.cling == Cling::pull_up) {
    const Cling onward = beside ? Cling::pull_up : Cling::step_on;
    return contacts.ceiling || input.held.has(Button::down) ? Cling::none : onward;
  }
  if (motor.cling == Cling::wall && !beside && motor.velocity.y < motor.floor_velocity.y) {
    return Cling::step_on;  // the feet have climbed past the top of the wall
  }
  if (contacts.wall_side != 0 && grabs_wall(motor, physics, input, contacts)) {
    return Cling::wall;
  }
  if (!grabs_ledge(motor, physics, input, contacts)) {
    return Cling::none;
  }
  return motor.cling == Cling::ledge && input.held.has(Button::up) ? Cling::pull_up : Cling::ledge;
}

void begin_cling(Motor& motor, const Physics& physics, const Contacts& contacts, Events& events) {
  if (motor.cling == Cling::step_on) {
    motor.step_on_left =
        static_cast<int>(std::ceil(kStepOnShare * physics.body_width / physics.ledge_climb_speed));
  } else if (motor.cling == Cling::pull_up) {
    events.add(Event::pull_up);
  } else {
    motor.facing = contacts.wall_side;
    events.add(motor.cling == Cling::wall ? Event::wall_grab : Event::ledge_grab);
  }
}

}  // namespace

void refill_at_wall(Motor& motor, const Physics& physics) {
  if (physics.wall_refills_air_jumps) {
    motor.air_jumps_used = 0;
  }
  if (physics.wall_refills_dash && !motor.dashing()) {
    motor.dash_spent = false;
  }
}

void note_wall(Motor& motor, const Physics& physics, const Contacts& contacts) {
  const int side = contacts.wall_side;
  // Moving away from a wall starts no grace time, so one wall jump can't enable a second.
  if (side == 0 || motor.velocity.x * side < 0) {
    return;
  }
  if (!is_spent_wall(motor, physics, side)) {
    motor.wall_side = side;
    motor.wall_left = physics.wall_grace_frames + 1;
  }
  if (touches_wall(motor, physics, contacts)) {
    refill_at_wall(motor, physics);
  }
}

void update_cling(Motor& motor, const Physics& physics, const Input& input,
                  const Contacts& contacts, Events& events) {
  if (!motor.clinging() && contacts.wall_side == 0) {
    return;
  }
  const Cling before = motor.cling;
  motor.cling = next_cling(motor, physics, input, contacts);
  if (motor.cling == before) {
    return;
  }
  if (motor.clinging()) {
    begin_cling(motor, physics, contacts, events);
  } else if (before == Cling::ledge || before == Cling::pull_up) {
    motor.regrab_left = kRegrabFrames;
    // Steering away keeps the coyote time, as it is often the start of a jump away.
    motor.coyote_left = input.held.has(Button::down) ? 0 : motor.coyote_left;
  }
}

void move_along_wall(Motor& motor, const Physics& physics, const Input& input,
                     const Contacts& contacts, Events& events) {
  const double speed = physics.ledge_climb_speed;
  motor.jump = Jump::none;
  motor.carry = 0;
  if (motor.cling == Cling::step_on) {
    // Until the feet are down on a moving platform, it doesn't carry them.
    const Vec2 drift = contacts.grounded() ? Vec2{} : motor.floor_velocity;
    motor.velocity = {motor.facing * speed + drift.x, speed + std::max(drift.y, 0.0)};
    return;
  }
  motor.floor_velocity = contacts.wall_velocity;
  motor.velocity = {hug(contacts), contacts.wall_velocity.y};
  if (motor.cling == Cling::wall) {
    motor.velocity.y += input.held.y() * physics.wall_climb_speed;
    motor.coyote_left = 0;
    motor.stamina_used += physics.wall_stamina_frames != 0 ? 1 : 0;
    if (stamina_left(motor, physics) <= 0) {
      events.add(Event::tired);
    }
    return;
  }
  motor.velocity.y += motor.cling == Cling::ledge ? contacts.ledge_offset : -speed;
  motor.coyote_left = physics.coyote_frames + 1;  // this step is in the air, and counts one off
  motor.refill();
}

void slide_on_wall(Motor& motor, const Physics& physics, const Input& input,
                   const Contacts& contacts) {
  const int side = contacts.wall_side;
  if (side == 0 || contacts.grounded()) {
    motor.sliding = false;
    motor.stick_left = 0;
    return;
  }
  const double push = input.dir * side;
  const bool touching = touches_wall(motor, physics, contacts) && motor.lock_left == 0;
  const bool stuck = touching && push < 0 && motor.stick_left > 0;
  const bool resting =
      touching && physics.wall_slide_auto && push >= 0 && motor.velocity.x * side >= 0;
  const bool pushing = push > 0 && (contacts.wall || (physics.steady_wall_slide && motor.sliding));
  motor.sliding =
      physics.wall_slide_speed != 0 && motor.velocity.y > 0 && (pushing || resting || stuck);
  if (motor.sliding) {
    motor.velocity.y = std::min(motor.velocity.y, physics.wall_slide_speed);
  }
  if (stuck || (motor.sliding && physics.steady_wall_slide)) {
    motor.velocity.x = side * std::max(side * motor.velocity.x, side * hug(contacts));
  }
  if (stuck || (motor.sliding && resting)) {
    motor.facing = side;
  }
  if (stuck) {
    --motor.stick_left;
  } else if (!touching || push > 0 || resting) {
    motor.stick_left = touching ? physics.wall_stick_frames : 0;
  }
}

}  // namespace hangtime

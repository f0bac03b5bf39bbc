// What the motor is doing, and what it could do on the next step.
//
// The motor's own rules ask these same questions. So the route search, the animation and the
// overlays, which all ask here, can't disagree with it.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "sim/motor.hpp"

namespace hangtime {

enum class MoveState : std::uint8_t {
  grounded,
  coyote,  // off a ledge, while a jump still works
  rising,
  falling,
  dashing,
  wall_sliding,
  climbing,  // a ladder
  hanging,
  pulling_up,
  wall_climbing,  // or holding still on the wall
  gliding,
  slipping,  // down a slope that is too steep
};

// Where several hold at once, the first one tested here wins.
inline MoveState state_of(const Motor& motor, const Contacts& contacts) {
  if (motor.dashing()) {
    return MoveState::dashing;
  }
  if (contacts.grounded()) {
    return MoveState::grounded;
  }
  if (motor.cling == Cling::wall || motor.cling == Cling::ledge) {
    return motor.cling == Cling::wall ? MoveState::wall_climbing : MoveState::hanging;
  }
  if (motor.clinging()) {
    return MoveState::pulling_up;
  }
  if (motor.slipping || motor.gliding) {
    return motor.slipping ? MoveState::slipping : MoveState::gliding;
  }
  if (motor.climbing || motor.sliding) {
    return motor.climbing ? MoveState::climbing : MoveState::wall_sliding;
  }
  if (motor.coyote_left > 0) {
    return MoveState::coyote;
  }
  return motor.velocity.y < 0 ? MoveState::rising : MoveState::falling;
}

// On a floor, a ladder or a ledge: somewhere to rest, and to make an ordinary jump from.
inline bool has_footing(const Motor& motor, const Contacts& contacts) {
  return contacts.grounded() || motor.climbing || motor.cling >= Cling::ledge;
}

// On a floor, a ladder or a wall: anywhere but in free flight.
inline bool is_supported(const Motor& motor, const Contacts& contacts) {
  return has_footing(motor, contacts) || motor.sliding || motor.clinging() || motor.slipping;
}

// Whether a move has taken over from steering and gravity, and will run to its end by itself.
inline bool is_committed(const Motor& motor) {
  return motor.dashing() || motor.cling >= Cling::pull_up;
}

// Whether a move will become possible again just by waiting.
inline bool is_cooling_down(const Motor& motor) {
  return motor.dash_wait_left > 0;
}

// The way that the body points: below 0 is left, and 0 is straight up or down.
inline double heading_of(const Motor& motor) {
  return motor.dashing() ? motor.dash_aim.x : motor.facing;
}

// --- What a press would do

// An ordinary jump: with footing, or in coyote time.
inline bool can_ground_jump(const Motor& motor, const Contacts& contacts) {
  return has_footing(motor, contacts) || motor.coyote_left > 0;
}

// Whether down and jump together would drop through a platform or off a ladder.
inline bool can_drop(const Motor& motor, const Contacts& contacts) {
  return contacts.floor == Floor::one_way || motor.climbing;
}

// Without `one_wall_climb`: whether this is the wall last jumped off, and the body is still above
// the place of that jump.
inline bool is_spent_wall(const Motor& motor, const Physics& physics, int side) {
  return side == motor.spent_wall && motor.from_wall_jump.y < 0 &&
         std::abs(motor.from_wall_jump.x) <= physics.body_width + physics.wall_jump_reach;
}

// The side of the wall that a jump would push off: −1 left, 1 right, or 0 if there is none.
inline int wall_jump_side(const Motor& motor, const Physics& physics, const Contacts& contacts) {
  if (physics.wall_jump_speed == 0 && motor.cling != Cling::wall) {
    return 0;
  }
  const int side = contacts.wall_side;
  if (side != 0 && !contacts.grounded() && !is_spent_wall(motor, physics, side) &&
      !(physics.wall_needs_approach && motor.velocity.x * side < 0)) {
    return side;
  }
  return motor.wall_left > 0 ? motor.wall_side : 0;
}

// The share of the stamina that is left, from 0 to 1.
inline double stamina_left(const Motor& motor, const Physics& physics) {
  const int frames = physics.wall_stamina_frames;
  return frames == 0 ? 1 : std::max(frames - motor.stamina_used, 0) / static_cast<double>(frames);
}

// The result is negative if `air_jumps` was lowered in mid-air.
inline int air_jumps_left(const Motor& motor, const Physics& physics) {
  return physics.air_jumps - motor.air_jumps_used;
}

inline bool can_jump(const Motor& motor, const Physics& physics, const Contacts& contacts) {
  return can_ground_jump(motor, contacts) || wall_jump_side(motor, physics, contacts) != 0 ||
         air_jumps_left(motor, physics) > 0;
}

// Whether this flight still has its dash, cooldown aside.
inline bool has_dash_left(const Motor& motor, const Physics& physics) {
  return !motor.dash_spent || !physics.dash_refill_on_landing;
}

// A floor refills the dash at the start of the step, so a grounded body can dash even if its dash
// is spent.
inline bool can_dash(const Motor& motor, const Physics& physics, const Contacts& contacts) {
  return physics.dash_speed != 0 && !motor.dashing() && !is_cooling_down(motor) &&
         (contacts.grounded() || has_dash_left(motor, physics));
}

// Whether the button of an optional move (one of kMoveButtons) would do anything now.
inline bool can_use(Button button, const Motor& motor, const Physics& physics,
                    const Contacts& contacts) {
  switch (button) {
    case Button::dash:
      return can_dash(motor, physics, contacts);
    case Button::sprint:
      return physics.sprint_speed != 0 &&
             (has_footing(motor, contacts) || wall_jump_side(motor, physics, contacts) != 0);
    case Button::grab:
      return physics.wall_climb_speed != 0 && contacts.wall_side != 0 &&
             (contacts.grounded() || stamina_left(motor, physics) > 0);
    default:
      return true;  // which can only cost the route search time
  }
}

// Whether up and down aim that button's move.
inline bool is_aimed_vertically(Button button, const Physics& physics) {
  return button == Button::dash && physics.dash_eight_way;
}

// Whether keeping jump down would still change the flight.
inline bool holding_jump_matters(const Motor& motor, const Physics& physics,
                                 const Contacts& contacts) {
  return !has_footing(motor, contacts) &&
         (motor.velocity.y < physics.apex_speed || physics.glide_fall_speed != 0 ||
          (motor.jump == Jump::held && motor.hold_left > 0));
}

// --- For the route search

constexpr unsigned kModeBitCount = 18;

// The first fact is the highest bit. A loop over an array would take several times as long.
template <class... Facts>
constexpr std::uint32_t mode_bits_of(Facts... facts) {
  static_assert(sizeof...(Facts) == kModeBitCount);
  std::uint32_t bits = 0;
  ((bits = 2 * bits + (facts ? 1U : 0U)), ...);
  return bits;
}

// One bit for each fact, besides place, speed, coyote time and stamina, that changes what the
// buttons do. The search never merges two states whose bits differ.
inline std::uint32_t mode_bits(const Motor& motor, const Physics& physics,
                               const Contacts& contacts) {
  const bool airborne = !has_footing(motor, contacts);
  return mode_bits_of(
      airborne, motor.climbing, contacts.ladder, contacts.ladder_below,
      airborne && wall_jump_side(motor, physics, contacts) != 0, motor.dashing(),
      is_cooling_down(motor) && !airborne, motor.lock_left > 0,
      motor.sprinting && (airborne || motor.velocity.x != 0), motor.slipping,
      motor.cling == Cling::wall, motor.cling == Cling::ledge, motor.cling == Cling::pull_up,
      motor.cling == Cling::step_on, motor.regrab_left > 0,
      can_use(Button::grab, motor, physics, contacts),
      motor.stick_left > 0 && motor.stick_left < physics.wall_stick_frames,  // pulling free
      motor.spent_wall != 0 && is_spent_wall(motor, physics, motor.spent_wall));
}

}  // namespace hangtime

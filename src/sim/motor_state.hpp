// What the motor is doing, and what it could do on the next step.
//
// The motor's own rules ask these same questions. So the route search, the animation and the
// overlays, which all ask here, can't disagree with it.
#pragma once

#include <array>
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
  climbing,
};

// Where several hold at once, the first one tested here wins.
inline MoveState state_of(const Motor& motor, const Contacts& contacts) {
  if (motor.dashing()) {
    return MoveState::dashing;
  }
  if (contacts.grounded()) {
    return MoveState::grounded;
  }
  if (motor.climbing || motor.sliding) {
    return motor.climbing ? MoveState::climbing : MoveState::wall_sliding;
  }
  if (motor.coyote_left > 0) {
    return MoveState::coyote;
  }
  return motor.velocity.y < 0 ? MoveState::rising : MoveState::falling;
}

// On a floor or a ladder.
inline bool has_footing(const Motor& motor, const Contacts& contacts) {
  return contacts.grounded() || motor.climbing;
}

// On a floor, a ladder or a wall: anywhere but in free flight.
inline bool is_supported(const Motor& motor, const Contacts& contacts) {
  return has_footing(motor, contacts) || motor.sliding;
}

// Whether a move has taken over from steering and gravity, and will run to its end by itself.
inline bool is_committed(const Motor& motor) {
  return motor.dashing();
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

// The side of the wall that a jump would push off: −1 left, 1 right, or 0 if there is none.
inline int wall_jump_side(const Motor& motor, const Physics& physics, const Contacts& contacts) {
  if (physics.wall_jump_speed == 0) {
    return 0;
  }
  const int side_in_grace_time = motor.wall_left > 0 ? motor.wall_side : 0;
  return contacts.wall_side != 0 ? contacts.wall_side : side_in_grace_time;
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
  // Any other is taken to be always usable, which can only cost the route search time.
  return button != Button::dash || can_dash(motor, physics, contacts);
}

// Whether up and down aim that button's move.
inline bool is_aimed_vertically(Button button, const Physics& physics) {
  return button == Button::dash && physics.dash_eight_way;
}

// Whether keeping jump down would still change the flight.
inline bool holding_jump_matters(const Motor& motor, const Physics& physics,
                                 const Contacts& contacts) {
  return !has_footing(motor, contacts) && (motor.velocity.y < physics.apex_speed ||
                                           (motor.jump == Jump::held && motor.hold_left > 0));
}

// --- For the route search

constexpr unsigned kModeBitCount = 8;

// One bit for each fact, besides place, speed and coyote time, that changes what the buttons do.
// The search never merges two states whose bits differ.
inline std::uint32_t mode_bits(const Motor& motor, const Physics& physics,
                               const Contacts& contacts) {
  const bool airborne = !has_footing(motor, contacts);
  const std::array<bool, kModeBitCount> facts{
      airborne,
      motor.climbing,
      contacts.ladder,
      contacts.ladder_below,
      airborne && wall_jump_side(motor, physics, contacts) != 0,
      motor.dashing(),
      is_cooling_down(motor) && !airborne,
      motor.lock_left > 0};
  std::uint32_t bits = 0;
  for (const bool fact : facts) {
    bits = 2 * bits + (fact ? 1 : 0);
  }
  return bits;
}

}  // namespace hangtime

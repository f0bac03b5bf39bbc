// The motor turns input, contacts and timers into a velocity. It knows nothing of rooms.
#pragma once

#include <cstdint>

#include "sim/buttons.hpp"
#include "sim/contacts.hpp"
#include "sim/events.hpp"
#include "sim/geometry.hpp"
#include "sim/tuning.hpp"

namespace hangtime {

// A jump lasts from take-off to the next floor, ladder, dash or throw.
enum class Jump : std::uint8_t { none, held, released };

// A new motor is at rest with its timers expired.
struct Motor {
  Vec2 velocity;         // px/frame
  Vec2 floor_velocity;   // px/frame, of the floor last stood on
  Vec2 dash_aim;         // of length 1 during a dash, else 0
  double run_share = 0;  // fraction of top speed when this jump left the floor

  // Each timer counts the steps that are left.
  int coyote_left = 0;     // coyote time: a jump still works in the air
  int buffer_left = 0;     // the last jump press stays buffered
  int hold_left = 0;       // a held jump is free of gravity
  int wall_left = 0;       // a wall jump still works
  int lock_left = 0;       // steering is locked
  int dash_left = 0;       // the dash continues
  int dash_wait_left = 0;  // the dash is cooling down

  int air_jumps_used = 0;
  int facing = 1;     // −1 left, 1 right
  int wall_side = 0;  // of the wall that wall_left is for
  Jump jump = Jump::none;
  bool pressed_with_down = false;  // down was held when the buffered press was made
  bool dash_spent = false;
  bool climbing = false;
  bool sliding = false;  // down a wall

  [[nodiscard]] bool dashing() const { return dash_aim != Vec2{}; }

  bool operator==(const Motor&) const = default;
};

// Updates the velocity and timers for one step, and returns the events that this causes. It is the
// motor's part of "One step" in docs/movement.md.
Events drive(Motor& motor, const Physics& physics, const Input& input, const Contacts& contacts);

// Zeroes the parts of the velocity that ran into something.
void stop_at(Motor& motor, const Physics& physics, const Contacts& contacts);

// Throws the body, as a spring does. A throw is not a jump, so it can't be cut and leaves no coyote
// time.
void launch(Motor& motor, const Physics& physics, Vec2 velocity, int lock_frames);

}  // namespace hangtime

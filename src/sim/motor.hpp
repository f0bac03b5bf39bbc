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

// How the body holds on to the wall that it faces. A climb onto a ledge has two parts: `pull_up`
// rises beside it, and `step_on` moves over its top.
enum class Cling : std::uint8_t { none, wall, ledge, pull_up, step_on };

// A new motor is at rest with its timers expired.
struct Motor {
  Vec2 velocity;           // px/frame
  Vec2 floor_velocity;     // px/frame, of the floor last stood on
  Vec2 dash_aim;           // of length 1 during a dash, else 0
  double run_share = 0;    // fraction of top speed when this jump left the floor
  double carry = 0;        // px/frame, the part of velocity.x that follows the platform below
  double floor_slope = 0;  // of the floor on which the last step began
  Vec2 from_wall_jump;     // px gone since the jump off `spent_wall`

  // Each timer counts the steps that are left.
  int coyote_left = 0;     // coyote time: a jump still works in the air
  int buffer_left = 0;     // the last jump press stays buffered
  int hold_left = 0;       // a held jump is free of gravity
  int wall_left = 0;       // a wall jump still works
  int lock_left = 0;       // steering is locked
  int dash_left = 0;       // the dash continues
  int dash_wait_left = 0;  // the dash is cooling down
  int stick_left = 0;      // a wall holds the body against steering away
  int regrab_left = 0;     // no ledge is caught
  int step_on_left = 0;    // the body moves over the top of a ledge

  int air_jumps_used = 0;
  int stamina_used = 0;  // steps spent holding walls
  int spent_wall = 0;    // without `one_wall_climb`, the side of the wall last jumped off
  int facing = 1;        // −1 left, 1 right
  int wall_side = 0;     // of the wall that wall_left is for
  Jump jump = Jump::none;
  Cling cling = Cling::none;
  bool press_waiting = false;      // the buffered press was held back for a floor just below
  bool pressed_with_down = false;  // down was held when the buffered press was made
  bool dash_spent = false;
  bool climbing = false;  // a ladder
  bool sliding = false;   // down a wall
  bool slipping = false;  // down a steep slope
  bool sprinting = false;
  bool gliding = false;

  [[nodiscard]] bool clinging() const { return cling != Cling::none; }
  [[nodiscard]] bool dashing() const { return dash_aim != Vec2{}; }

  // Gives back all that a flight can use up.
  void refill() {
    air_jumps_used = stamina_used = spent_wall = 0;
    dash_spent = false;
  }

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

// Throws the body up off a creature that it has landed on.
void stomp(Motor& motor, const Physics& physics, const Input& input);

}  // namespace hangtime

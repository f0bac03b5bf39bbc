// The motor turns input, contacts and timers into a velocity. It knows nothing of rooms.
#pragma once

#include <cstdint>

#include "sim/contacts.hpp"
#include "sim/events.hpp"
#include "sim/geometry.hpp"
#include "sim/input.hpp"
#include "sim/tuning.hpp"

namespace hangtime {

// A jump lasts from take-off to the next floor or spring.
enum class Jump : std::uint8_t { none, held, released };

// A new motor is at rest with its timers expired.
struct Motor {
  Vec2 velocity;        // px/frame
  int coyote_left = 0;  // airborne steps on which a jump still works
  int buffer_left = 0;  // steps for which the last press stays live
  int hold_left = 0;    // steps of this jump that are still free of gravity
  Jump jump = Jump::none;
  bool pressed_with_down = false;  // down was held when the live press was made

  bool operator==(const Motor&) const = default;
};

// Step rules 1 to 4 of docs/movement.md. Reports Event::jump or Event::drop.
Events drive(Motor& motor, const Tuning& tuning, const Input& input, const Contacts& contacts);

// Zeroes the parts of the velocity that ran into something.
void stop_at(Motor& motor, const Contacts& contacts);

// Throws the body upward. This is no jump, so it can't be cut and leaves no coyote time.
void launch(Motor& motor, double upward_speed);

}  // namespace hangtime

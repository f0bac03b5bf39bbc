// Collision moves a box through a room and reports contacts. It knows nothing of tunings.
#pragma once

#include "sim/contacts.hpp"
#include "sim/events.hpp"
#include "sim/path.hpp"
#include "sim/surfaces.hpp"

namespace hangtime {

struct Move {
  Vec2 distance;
  bool on_floor = false;  // the body starts on a floor, and so follows ramps downhill
  bool dropping = false;  // the one-way edges under the feet let the body through
  double step_up = 0;     // px that the body may be lifted onto a ledge
  double nudge = 0;       // px that the body may be shifted around a ceiling's corner
  double side_nudge = 0;  // px that it may be shifted around a wall's corner, or up onto a plank
  double max_slope = 0;   // as in Gait
  int facing = 1;         // settles a tie between left and right
  bool lands_on_slopes = false;  // a rise ends on a ramp that rises faster
};

// Sweeps along x, then y, and stops flush with whatever is in the way. The body must start clear of
// solids. Replaces `contacts`. Adds the points passed to `path`, and Event::step_up or
// Event::corner to `events`. `Around` is Surfaces or Nearby.
template <class Around>
void move_body(Body& body, const Around& surfaces, const Move& move, Contacts& contacts, Path& path,
               Events& events);

}  // namespace hangtime

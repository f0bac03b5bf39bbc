// Collision moves a box through a room and reports contacts. It knows nothing of tunings.
#pragma once

#include "sim/contacts.hpp"
#include "sim/events.hpp"
#include "sim/path.hpp"
#include "sim/surfaces.hpp"

namespace hangtime {

struct Move {
  Vec2 distance;
  bool on_floor = false;  // it begins on one, and so keeps to the ground down ramps
  bool dropping = false;  // the one-way edges under its feet let it through
  double step_up = 0;     // px that it may be lifted onto a ledge
  double nudge = 0;       // px that it may be shifted around a ceiling's corner
};

// Sweeps along x, then y, and stops flush with whatever is in the way. The body must start clear
// of solids. Replaces `contacts`. Adds its way to `path`, and Event::step_up or Event::corner to
// `events`. `Around` is Surfaces or Nearby.
template <class Around>
void move_body(Body& body, const Around& surfaces, const Move& move, Contacts& contacts, Path& path,
               Events& events);

// Fills in what `contacts` says of ladders.
void find_ladder(const Body& body, const Room& room, Contacts& contacts);

}  // namespace hangtime

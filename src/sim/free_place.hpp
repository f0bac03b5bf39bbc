// Moves a body out of solids, after it has grown or has spawned somewhere too small for it.
#pragma once

#include "sim/surfaces.hpp"

namespace hangtime {

// The feet position nearest the body's own at which it overlaps no solid. There always is one,
// because a room's top is open. A body wider than the room is centred, and one in a ramp goes
// straight up or past its end.
Vec2 nearest_free_place(const Body& body, const Surfaces& surfaces);

}  // namespace hangtime

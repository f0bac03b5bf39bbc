// Getting a body out of solids, after it has grown or spawned somewhere too small for it.
#pragma once

#include "sim/geometry.hpp"
#include "sim/room.hpp"

namespace hangtime {

// The feet position nearest the body's own at which it overlaps no solid. There always is one,
// because a room's top is open. A body wider than the room is centred.
Vec2 nearest_free_place(const Body& body, const Room& room);

}  // namespace hangtime

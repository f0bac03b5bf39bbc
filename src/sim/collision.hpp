// Collision moves a box through a room and reports contacts. It knows nothing of tunings.
#pragma once

#include "sim/contacts.hpp"
#include "sim/geometry.hpp"
#include "sim/room.hpp"

namespace hangtime {

// Sweeps along x, then y, and stops flush with whatever is in the way. The body must start clear
// of solids. When `dropping`, the one-way edges under its feet let it through.
Contacts move_body(Body& body, const Room& room, Vec2 distance, bool dropping = false);

}  // namespace hangtime

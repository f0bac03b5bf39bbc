// Finds a safe spawn position in an imported room, whose own spawn may be missing or unusable.
#pragma once

#include <optional>
#include <span>

#include "sim/room.hpp"

namespace hangtime {

// Both functions assume a body of the default size, scaled to the room's tiles.

// Returns where the body lands if it is pushed out of any wall at `feet` and then dropped. Returns
// nothing if it would hit a hazard or fall out of the room.
std::optional<Vec2> landing_from(Vec2 feet, const Room& room);

// Returns the safe standing position nearest to `near`, or the leftmost if `near` is empty.
// Positions inside `areas` are preferred.
std::optional<Vec2> safe_place(const Room& room, std::span<const Box> areas,
                               std::optional<Vec2> near);

}  // namespace hangtime

// Finds places where the player can stand in a room that was not made with Hangtime in mind.
#pragma once

#include <optional>
#include <span>

#include "sim/room.hpp"

namespace hangtime {

// These are for a body of the default size, scaled to the room's tiles.

// Where it would come to rest from `feet`, once out of any wall. None if it would die first.
std::optional<Vec2> landing_from(Vec2 feet, const Room& room);

// The safe place nearest to `near`, or else the leftmost. Those within `areas` come first.
std::optional<Vec2> safe_place(const Room& room, std::span<const Box> areas,
                               std::optional<Vec2> near);

}  // namespace hangtime

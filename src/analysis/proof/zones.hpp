// The areas in which the feet have to be for a goal, trigger, mover or creature to affect the body.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "analysis/proof/flight_limits.hpp"
#include "sim/room.hpp"

namespace hangtime::proving {

struct Zone {
  Feature feature = Feature::goal;
  Box feet;
  Vec2 detail{};  // a mover's top speed along each axis, or where a checkpoint puts the feet
};

// Where the feet are when the body touches `box`.
inline Box feet_touching(const Box& box, const Physics& physics) {
  return {box.left - physics.body_width / 2, box.top, box.right + physics.body_width / 2,
          box.bottom + physics.body_height};
}

// Returns nothing if the room has too many of them for a quick proof.
std::optional<std::vector<Zone>> zones_of(const Room& room, const Physics& physics,
                                          const FlightLimits& limits, std::span<const Box> goals);

// Where the feet can be right after a respawn at `point`, at any time.
Box feet_after_respawn(const Room& room, const Physics& physics, Vec2 point);

}  // namespace hangtime::proving

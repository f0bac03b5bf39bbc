// What a body set off on its way through one step.
#pragma once

#include <optional>

#include "sim/geometry.hpp"
#include "sim/room.hpp"

namespace hangtime {

struct Touches {
  bool hazard = false;
  bool spring = false;
  bool goal = false;
  std::optional<Vec2> checkpoint;  // the respawn point of the last one passed
};

// Follows the move along x, then y, so no speed skips a trigger. What lies beyond the first
// hazard is not reached.
Touches touches_along(const Body& from, Vec2 to, const Room& room);

}  // namespace hangtime

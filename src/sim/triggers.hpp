// What a body set off on its way through one step.
#pragma once

#include <optional>

#include "sim/path.hpp"
#include "sim/room.hpp"

namespace hangtime {

// The touch of a side spring or a bumper.
struct Knock {
  ShapeKind kind = ShapeKind::bumper;
  Vec2 away;  // of length 1
};

struct Touches {
  bool hazard = false;
  bool spring = false;  // one that faces up
  bool goal = false;
  bool berry = false;              // one that was not picked before
  std::optional<Vec2> checkpoint;  // the respawn point of the last one passed
  std::optional<Knock> knock;      // the last one
};

// Follows the whole path, so no speed skips a trigger. What lies beyond the first hazard is not
// reached. Adds the berries on the way to `picked`. A caller that knows of no hazard near the path
// saves a look-up by clearing `may_hurt`.
Touches touches_along(const Path& path, Vec2 body_size, const Room& room, bool may_hurt,
                      Berries& picked);

}  // namespace hangtime

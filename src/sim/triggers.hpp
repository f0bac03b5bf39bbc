// Finds the triggers that a body touched during one step, such as hazards, springs and goals.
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
  bool spring = false;  // a spring that faces up
  bool goal = false;
  bool berry = false;              // a berry that was not picked before
  std::optional<Vec2> checkpoint;  // the respawn point of the last checkpoint passed
  std::optional<Knock> knock;      // the last side spring or bumper touched
};

// Whether a box overlaps `target` anywhere on a straight move from `from` to `to`.
bool runs_into(const Box& from, const Box& to, const Box& target);

// Follows the whole path, so no speed skips a trigger. What lies beyond the first hazard is not
// reached. Adds the berries on the way to `picked`. A caller that knows of no hazard near the path
// saves a look-up by clearing `may_hurt`. Of two that are met at once, the one further toward
// `facing` counts as the last.
Touches touches_along(const Path& path, Vec2 body_size, int facing, const Room& room, bool may_hurt,
                      Berries& picked);

}  // namespace hangtime

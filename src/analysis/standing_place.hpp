// Finds where a body would stand, for a place that the user points at.
#pragma once

#include <optional>

#include "sim/surfaces.hpp"
#include "sim/world.hpp"

namespace hangtime {

// Returns a body at rest on the first floor under `point`, or on top of the ground that `point` is
// in. It is empty over a pit, and where the body would not stay: on spikes, a spring or a cliff.
std::optional<World> standing_under(Vec2 point, const Surfaces& surfaces, const Physics& physics);

}  // namespace hangtime

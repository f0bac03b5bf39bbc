// The sideways sweep for places with ramps. The body's box rests on a ramp by a bottom corner.
#pragma once

#include "sim/path.hpp"
#include "sim/surfaces.hpp"

namespace hangtime {

// Works as sweep_across does. It follows the ground one straight leg at a time, so it is exact at
// any speed and slope.
bool walk_over_ramps(Body& body, const Surfaces& surfaces, double dx, bool on_floor, Path* path);

}  // namespace hangtime

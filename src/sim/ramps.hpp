// The sideways move where there are ramps. The body's box rests on a ramp by its lower corner.
#pragma once

#include "sim/path.hpp"
#include "sim/surfaces.hpp"

namespace hangtime {

// As sweep_across. It follows the ground leg by leg, so it is exact at any speed and slope.
bool walk_over_ramps(Body& body, const Surfaces& surfaces, double dx, bool on_floor, Path* path);

}  // namespace hangtime

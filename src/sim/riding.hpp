// Carries, pushes and crushes a body as the moving platforms advance by one step.
#pragma once

#include "sim/path.hpp"
#include "sim/surfaces.hpp"

namespace hangtime {

// `surfaces` has the movers where they were before the step. The mover with the id `ridden`, unless
// that is kNoId, carries the body, and any mover that runs into the body pushes it. Returns false
// if the body is crushed.
bool ride_movers(Body& body, const Surfaces& surfaces, int ridden, Path& path);

}  // namespace hangtime

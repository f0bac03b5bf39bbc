// What the movers do to a body as they go from one step's places to the next's.
#pragma once

#include "sim/path.hpp"
#include "sim/surfaces.hpp"

namespace hangtime {

// `surfaces` has the movers where they were. The one that is `ridden` (or kNoId) carries the body,
// and any that runs into it pushes it. Returns false if it is crushed.
bool ride_movers(Body& body, const Surfaces& surfaces, int ridden, Path& path);

}  // namespace hangtime

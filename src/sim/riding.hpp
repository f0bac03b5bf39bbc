// Carries, pushes and crushes a body as the moving platforms advance by one step.
#pragma once

#include <cstdint>

#include "sim/path.hpp"
#include "sim/surfaces.hpp"

namespace hangtime {

// Whether any mover may touch `area` during the step that begins at `clock`.
bool has_mover(const Room& room, const Box& area, std::int64_t clock);

// `surfaces` has the movers where they were before the step. The mover with the id `ridden`, unless
// that is kNoId, carries the body, and any mover that runs into the body pushes it. Returns false
// if the body is crushed.
bool ride_movers(Body& body, const Surfaces& surfaces, int ridden, Path& path);

// For a body that ride_movers would crush: looks for a shift of at most `most` px that lets it
// live, and rides from there. Returns false, and changes nothing, if there is none.
bool escape_crush(Body& body, const Surfaces& surfaces, int ridden, double most, int facing,
                  Path& path);

}  // namespace hangtime

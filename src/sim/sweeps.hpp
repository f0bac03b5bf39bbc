// Sweeps move a body along one axis. Each stops flush with what is in the way, so no speed can
// tunnel. The body must start clear of solids. `Around` is Surfaces or Nearby.
#pragma once

#include "sim/contacts.hpp"
#include "sim/path.hpp"
#include "sim/ramps.hpp"
#include "sim/surfaces.hpp"

namespace hangtime {

// Moves the body sideways, up any ramp that it meets and, from a floor, down any that it stands
// on. Returns whether a wall stopped the body. `path` may be null.
template <class Around>
bool sweep_across(Body& body, const Around& surfaces, double dx, Gait gait, Path* path);

// `dy` must be negative. Returns whether a ceiling stopped the body.
template <class Around>
bool sweep_up(Body& body, const Around& surfaces, double dy);

// `dy` must be 0 or more. Sets the floor fields of `contacts` if the body lands. When `dropping`,
// the one-way edges under the feet let the body through.
template <class Around = Surfaces>
void sweep_down(Body& body, const Around& surfaces, double dy, bool dropping, Contacts& contacts);

// The side of the nearest wall within `reach` px: −1 left, 1 right, or 0 for none. Slopes and the
// room's sides do not count as walls. Of two that are equally near, it is the one on `facing`.
template <class Around>
int wall_within(const Body& body, const Around& surfaces, double reach, int facing);

}  // namespace hangtime

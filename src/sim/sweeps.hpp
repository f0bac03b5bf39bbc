// Moves along one axis. Each stops flush with what is in the way, however far it goes.
// The body must start clear of solids. `Around` is Surfaces or Nearby.
#pragma once

#include "sim/contacts.hpp"
#include "sim/path.hpp"
#include "sim/surfaces.hpp"

namespace hangtime {

// Goes up the ramps that it meets and, if `on_floor`, down those that it stands on. Says whether a
// wall stopped it. `path` may be null.
template <class Around>
bool sweep_across(Body& body, const Around& surfaces, double dx, bool on_floor, Path* path);

// `dy` is below 0. Says whether a ceiling stopped it.
template <class Around>
bool sweep_up(Body& body, const Around& surfaces, double dy);

// `dy` is 0 or more. Fills in what `contacts` says of the floor. When `dropping`, the one-way
// edges under the feet let the body through.
template <class Around = Surfaces>
void sweep_down(Body& body, const Around& surfaces, double dy, bool dropping, Contacts& contacts);

// The side of the nearest wall within `reach` px: −1 left, 1 right, or 0. A ramp is no wall.
template <class Around>
int wall_within(const Body& body, const Around& surfaces, double reach);

}  // namespace hangtime

// A short cut past collision, for the two kinds of step that most of play is made of: a flight
// through the open, and a run along a level floor.
#pragma once

#include "sim/world.hpp"

namespace hangtime {

// Moves the body by its velocity and replaces its contacts, provided that the sweeps, probes and
// triggers would find nothing but the floor that it is already on. In any doubt it returns false,
// and changes nothing.
bool move_freely(World& world, const Room& room, const Physics& physics);

}  // namespace hangtime

// Throws a body off the springs, bumpers and creatures that it met during a step.
#pragma once

#include "sim/path.hpp"
#include "sim/triggers.hpp"
#include "sim/world.hpp"

namespace hangtime {

// Applies a spring or bumper that the body touched. Returns whether the body was thrown.
bool throw_body(World& world, const Physics& physics, const Touches& touches);

// Bounces the body off a creature that it came down on. Returns whether one hurt it instead.
bool meet_or_stomp(World& world, const Room& room, const Physics& physics, const Input& input,
                   Path& path);

}  // namespace hangtime

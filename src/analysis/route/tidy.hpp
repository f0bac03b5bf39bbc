// Simplifies a finished route by removing the changes of buttons that make no difference to it.
#pragma once

#include "analysis/route/problem.hpp"

namespace hangtime::routing {

// The body follows exactly the same path under the presses that are returned.
ButtonSequence tidied(Problem& problem, ButtonSequence presses);

// Leaves out each jump that gets the route nowhere: one without which the body is at the same x on
// every step, and still reaches the goal. `presses` must be a whole route.
ButtonSequence without_idle_hops(Problem& problem, ButtonSequence presses);

}  // namespace hangtime::routing

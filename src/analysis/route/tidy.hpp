// Simplifies a finished route by removing the changes of buttons that make no difference to it.
#pragma once

#include "analysis/route/problem.hpp"

namespace hangtime::routing {

// The body follows exactly the same path under the presses that are returned.
ButtonSequence tidied(Problem& problem, ButtonSequence presses);

}  // namespace hangtime::routing

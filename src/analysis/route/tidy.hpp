// Takes out of a route the changes of buttons that make no difference to it.
#pragma once

#include "analysis/route/problem.hpp"

namespace hangtime::routing {

// The body goes exactly the same way.
ButtonSequence tidied(Problem& problem, ButtonSequence presses);

}  // namespace hangtime::routing

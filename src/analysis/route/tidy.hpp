// Takes out of a route the changes of buttons that make no difference to it.
#pragma once

#include "analysis/route/trip.hpp"

namespace hangtime::routing {

// The body goes exactly the same way.
Presses tidied(Trip& trip, Presses presses);

}  // namespace hangtime::routing

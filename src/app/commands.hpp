// Carries out what the command line asked for.
#pragma once

#include "app/options.hpp"

namespace hangtime {

// Says whether the answer is yes. Throws UserError, before any result is printed if the input is
// at fault.
bool run(const Options& options);

}  // namespace hangtime

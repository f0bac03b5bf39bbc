// Carries out what the command line asked for.
#pragma once

#include "app/console.hpp"
#include "app/options.hpp"

namespace hangtime {

// Throws UserError, before any result is printed if the input is at fault.
ExitStatus run(const Options& options);

}  // namespace hangtime

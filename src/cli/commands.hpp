// Carries out what the command line asked for.
#pragma once

#include <functional>

#include "cli/console.hpp"
#include "cli/options.hpp"
#include "cli/startup.hpp"

namespace hangtime {

// Throws UserError, before any result is printed if the input is at fault.
// With no command, `play` is called to run the game.
ExitStatus run(const Options& options, const std::function<void(Startup)>& play);

}  // namespace hangtime

// Runs the subcommand that the command line selected.
#pragma once

#include <functional>

#include "cli/console.hpp"
#include "cli/options.hpp"
#include "cli/startup.hpp"

namespace hangtime {

// With no subcommand, calls `play` to run the game. Throws UserError on failure. Bad input is
// reported before any result is printed.
ExitStatus run(const Options& options, const std::function<void(Startup)>& play);

}  // namespace hangtime

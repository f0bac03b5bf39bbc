// The whole program: reads the command line, and then runs a command or the game.
#pragma once

namespace hangtime {

// Returns the exit status. It reports every error itself.
int run_program(int argc, const char* const* argv);

}  // namespace hangtime

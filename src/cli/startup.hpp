// The data that the command line passes to the game, loaded and validated before a window opens.
#pragma once

#include <optional>

#include "platform/bindings.hpp"
#include "workbench/workbench.hpp"

namespace hangtime {

struct Startup {
  WorkbenchSetup setup;
  Bindings shipped_bindings{};         // the defaults under a user's bindings file
  std::optional<Bindings> bindings{};  // from --bindings
  bool software = false;               // draws without the graphics card
};

}  // namespace hangtime

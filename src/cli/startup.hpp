// What the command line hands to the game. All of it is read and checked before a window opens.
#pragma once

#include <optional>

#include "platform/bindings.hpp"
#include "workbench/workbench.hpp"

namespace hangtime {

struct Startup {
  WorkbenchSetup setup;
  Bindings shipped_bindings{};         // that a user's bindings file is laid over
  std::optional<Bindings> bindings{};  // from --bindings
  bool software = false;               // draws without the graphics card
};

}  // namespace hangtime

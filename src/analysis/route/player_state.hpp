// Routes are made of buttons, as input scripts are, so that every route can be written as one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "sim/world.hpp"

namespace hangtime::routing {

// The buttons that are down on each step.
using ButtonSequence = std::vector<Buttons>;

// How often the buttons held differ from those of the step before.
inline std::size_t changes_in(const ButtonSequence& presses) {
  std::size_t count = 0;
  Buttons before;
  for (const Buttons held : presses) {
    count += held == before ? 0U : 1U;
    before = held;
  }
  return count;
}

// All that the rest of a route depends on.
struct PlayerState {
  World world;
  Buttons held;
};

}  // namespace hangtime::routing

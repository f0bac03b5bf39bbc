// The state of the route search, and the button sequences that routes are made of. Routes use only
// on/off buttons, so that every route can be written as an input script.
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

// Everything that decides what can happen next. The held buttons are part of it, because a button
// that is already down cannot be pressed.
struct PlayerState {
  World world;
  Buttons held;
};

}  // namespace hangtime::routing

// Routes are made of buttons, as input scripts are, so that every route can be written as one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "sim/world.hpp"

namespace hangtime::routing {

// What is held during one step.
struct Buttons {
  std::int8_t dir = 0;       // −1 left, 1 right
  std::int8_t vertical = 0;  // −1 up, 1 down
  bool jump = false;
  bool dash = false;

  bool operator==(const Buttons&) const = default;
};

using Presses = std::vector<Buttons>;  // a step each

constexpr Input input_of(Buttons held, Buttons before) {
  return {.dir = 1.0 * held.dir,
          .down = held.vertical > 0,
          .jump = held.jump,
          .jump_pressed = held.jump && !before.jump,
          .up = held.vertical < 0,
          .up_pressed = held.vertical < 0 && before.vertical >= 0,
          .dash_pressed = held.dash && !before.dash};
}

// How often the buttons held differ from those of the step before.
inline std::size_t changes_in(const Presses& presses) {
  std::size_t count = 0;
  Buttons before;
  for (const Buttons held : presses) {
    count += held == before ? 0U : 1U;
    before = held;
  }
  return count;
}

// All that the rest of a route depends on.
struct Pose {
  World world;
  Buttons held;
};

}  // namespace hangtime::routing

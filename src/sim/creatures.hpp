// Finds out whether a body ran into a creature during a step, or came down on one.
#pragma once

#include <cstdint>
#include <optional>

#include "sim/room.hpp"

namespace hangtime {

struct Encounter {
  bool hurt = false;
  std::optional<double> stomped_top;  // the y of the top of the highest creature landed on
};

// The body went from `from` to `to` in the step that ended at `clock`. Both it and the creatures
// are swept, so no speed passes through one. A stomp protects from any other creature.
Encounter meet_creatures(const Box& from, const Box& to, const Room& room, std::int64_t clock);

}  // namespace hangtime

// The single changes to a tuning that might give a level a route: one slider moved, or one optional
// move switched on. remedies.hpp tries them.
#pragma once

#include <functional>
#include <vector>

#include "analysis/optional_moves.hpp"
#include "sim/room.hpp"

namespace hangtime::routing {

// Returns the value that is `notches` notches from `value` on the parameter's slider. The caller
// supplies this, as a notch is a round number in whatever units the user sees.
using NotchRule = std::function<double(const Parameter& parameter, double value, int notches)>;

// One thing to change, and the values to which it can be set.
struct Lever {
  const OptionalMove* move = nullptr;    // is switched on, unless null
  const Parameter* parameter = nullptr;  // is then set, unless null
  std::vector<double> values;            // nearest first; a move with no parameter has one
  // For each value, how much the game changes. A slider that is doubled or halved has size 1.
  std::vector<double> sizes;

  [[nodiscard]] Tuning applied_to(Tuning tuning, std::size_t index) const;
  [[nodiscard]] bool resizes_body() const {
    return parameter != nullptr && parameter->key.starts_with("body_");
  }
};

// Those that could matter in this room, with the likeliest first.
std::vector<Lever> levers_for(const Room& room, const Tuning& tuning, const NotchRule& notch_rule);

}  // namespace hangtime::routing

// Small random changes to a stretch of a route. The same seed gives the same ones everywhere.
#pragma once

#include <cstddef>
#include <cstdint>
#include <random>

#include "analysis/route/player_state.hpp"

namespace hangtime::routing {

class Variation {
 public:
  Variation(const Physics& physics, std::uint32_t seed)
      : has_dash_(physics.dash_speed != 0), random_(seed) {}

  // A few changes of any kind. `presses` must not be empty, and is not left so.
  void vary(ButtonSequence& presses);

  // One change that adds no change of buttons: a spell is made longer or shorter, or left out.
  void retime(ButtonSequence& presses);

 private:
  std::size_t pick(std::size_t count) { return random_() % count; }
  void hold_otherwise(ButtonSequence& presses, std::size_t from, std::size_t steps);

  bool has_dash_;
  std::minstd_rand random_;  // the standard fixes its numbers, though not a distribution's
};

}  // namespace hangtime::routing

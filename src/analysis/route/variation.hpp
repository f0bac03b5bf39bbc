// Small random mutations of a button sequence, for hill climbing. A seed gives the same mutations
// on every system.
#pragma once

#include <cstddef>
#include <cstdint>
#include <random>
#include <vector>

#include "analysis/route/player_state.hpp"

namespace hangtime::routing {

class Variation {
 public:
  Variation(const Physics& physics, std::uint32_t seed);

  // Makes one to three changes of any kind. `presses` must not be empty, and never becomes empty.
  void vary(ButtonSequence& presses);

  // Picks one segment, a run of steps with the same buttons, and lengthens it, shortens it,
  // replaces it with a neighbour or gives it the next segment's direction. This adds no change of
  // buttons.
  void retime(ButtonSequence& presses);

  // Makes a change that a player could follow: one or two retimings or, less often, a pause, a
  // stretch of other steering, or a button held or let go for a while.
  void rephrase(ButtonSequence& presses);

 private:
  std::size_t pick(std::size_t count) { return random_() % count; }
  void override_button(ButtonSequence& presses, std::size_t from, std::size_t steps);

  std::vector<const ButtonInfo*> moves_;  // the buttons of the optional moves that are on
  bool tries_up_and_down_;
  // The standard fixes this engine's output but not a distribution's, so pick() uses none.
  std::minstd_rand random_;
};

}  // namespace hangtime::routing

// Measures the highest ledge and the widest gap that a tuning can clear, by simulating the jumps.
#pragma once

#include <optional>

#include "sim/world.hpp"

namespace hangtime {

// Figures are in px. "Moves" are a sprint, every air jump and one dash in the air, and for a gap
// also coyote time, a jump out of a dash and a glide. A figure is empty when its trial was given
// up.
struct Reach {
  std::optional<double> ledge;
  std::optional<double> ledge_with_moves;
  std::optional<double> gap;
  std::optional<double> gap_with_coyote;
  std::optional<double> gap_with_moves;
};

// `at_rest` and `runner` both stand on the trial floor, the runner at top speed. Without a runner,
// the gaps are left empty.
Reach reach_of(Physics physics, const World& at_rest, const std::optional<World>& runner);

}  // namespace hangtime

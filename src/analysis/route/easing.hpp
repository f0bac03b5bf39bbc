// Widens the press windows of a tight flight, by hill climbing on the timing of its presses.
#pragma once

#include <cstdint>
#include <optional>

#include "analysis/route/tree.hpp"

namespace hangtime::routing {

// `tail` must end with a landing. Returns presses from the same start to the same footing whose
// windows are nearer to `enough` frames, or nothing if none are found.
std::optional<ButtonSequence> eased(Problem& problem, const Tail& tail, int enough,
                                    std::uint32_t seed);

}  // namespace hangtime::routing

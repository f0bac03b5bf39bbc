// Finds the gravity and jump speed for a height and a time.
#pragma once

#include <optional>

#include "analysis/trials.hpp"

namespace hangtime {

// `tuning` with those two keys set, or nothing if no values give it. `height` is in px.
std::optional<Tuning> with_jump(const Trials& trials, const Tuning& tuning, double height,
                                int frames);

}  // namespace hangtime

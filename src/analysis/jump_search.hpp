// Finds the gravity and jump speed that give a jump a target height and time to apex.
#pragma once

#include <optional>

#include "analysis/trials.hpp"

namespace hangtime {

// Returns `tuning` with `grav` and `jump_speed` set, or nothing if no values give that jump.
// `height` is in px, and `frames` is the time to the apex.
std::optional<Tuning> with_jump(const Trials& trials, const Tuning& tuning, double height,
                                int frames);

}  // namespace hangtime

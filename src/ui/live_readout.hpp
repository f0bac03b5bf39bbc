// Position, velocity and timers, as of the last step and in the level's pixels.
#pragma once

#include "sim/world.hpp"
#include "ui/widgets.hpp"

namespace hangtime {

void draw_live_readout(const Widgets& widgets, const World& world, const Tuning& tuning);

}  // namespace hangtime

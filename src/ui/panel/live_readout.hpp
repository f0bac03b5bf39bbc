// Position, velocity and timers, as of the step shown and in the units chosen, under a fold.
#pragma once

#include "ui/widgets/widgets.hpp"
#include "workbench/commands.hpp"
#include "workbench/play/play.hpp"

namespace hangtime {

// Lengths are in the pixels of `shown`.
void draw_live_readout(Widgets& widgets, const Play& play, const Tuning& shown,
                       const Settings& settings, CommandQueue& commands);

}  // namespace hangtime

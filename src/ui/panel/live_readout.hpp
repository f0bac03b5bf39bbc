// Position, velocity and timers, as of the step shown and in the units chosen.
#pragma once

#include "formats/units.hpp"
#include "ui/widgets/widgets.hpp"
#include "workbench/play/play.hpp"

namespace hangtime {

void draw_live_readout(const Widgets& widgets, const Play& play, const Units& units);

}  // namespace hangtime

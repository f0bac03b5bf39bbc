// Position, velocity and timers, as of the step shown and in the units chosen.
#pragma once

#include "ui/widgets.hpp"
#include "ui/workspace.hpp"

namespace hangtime {

void draw_live_readout(const Widgets& widgets, const Workspace& workspace);

}  // namespace hangtime

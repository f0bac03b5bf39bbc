// The checkboxes that choose what is drawn over the room.
#pragma once

#include "ui/widgets/widgets.hpp"
#include "workbench/commands.hpp"

namespace hangtime {

void draw_overlay_switches(Widgets& widgets, const Settings& settings, CommandQueue& commands);

}  // namespace hangtime

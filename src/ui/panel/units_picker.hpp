// The choice of units, which the panel's top and the export page both show.
#pragma once

#include "ui/widgets/widgets.hpp"
#include "workbench/commands.hpp"

namespace hangtime {

// Fills the rest of the line.
void draw_units_picker(Widgets& widgets, const Units& units, CommandQueue& commands);

// Draws the field for the pixels in a metre or in one of Unity's units, whichever `units` go by.
void draw_scale_row(Widgets& widgets, const Units& units, double tile_size, CommandQueue& commands);

}  // namespace hangtime

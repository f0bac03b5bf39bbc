// Draws the fox, and the effects around it.
#pragma once

#include "render/canvas.hpp"
#include "workbench/play/play.hpp"

namespace hangtime {

void draw_player(const Canvas& canvas, const Play& play, const Snapshot& snapshot);

}  // namespace hangtime

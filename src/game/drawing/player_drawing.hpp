// Draws the fox, and the effects around it.
#pragma once

#include "game/drawing/canvas.hpp"
#include "game/play.hpp"

namespace hangtime {

void draw_player(const Canvas& canvas, const Play& play, const Shot& shot);

}  // namespace hangtime

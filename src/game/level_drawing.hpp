// Draws the tiles in view, so a frame costs the same in a room of any size.
#pragma once

#include "game/canvas.hpp"
#include "game/play.hpp"

namespace hangtime {

void draw_ground(const Canvas& canvas, const Play& play);
void draw_fixtures(const Canvas& canvas, const Play& play);

}  // namespace hangtime

// Draws what lies on no grid of tiles: ramps, moving platforms and berries.
#pragma once

#include "game/canvas.hpp"
#include "game/play.hpp"

namespace hangtime {

void draw_tracks(const Canvas& canvas, const Room& room);
void draw_ramps(const Canvas& canvas, const Room& room);
void draw_movers(const Canvas& canvas, const Play& play, const Shot& shot);
void draw_berries(const Canvas& canvas, const Play& play, const Shot& shot);

}  // namespace hangtime

// Draws the things that are not on the tile grid: slopes, moving platforms, creatures, berries.
#pragma once

#include "render/canvas.hpp"
#include "workbench/play/play.hpp"

namespace hangtime {

void draw_tracks(const Canvas& canvas, const Room& room);
void draw_loose_ground(const Canvas& canvas,
                       const Level& level);  // solids that are not whole tiles
void draw_movers(const Canvas& canvas, const Play& play, const Snapshot& snapshot);
void draw_creatures(const Canvas& canvas, const Play& play, const Snapshot& snapshot);
void draw_berries(const Canvas& canvas, const Play& play, const Snapshot& snapshot);

}  // namespace hangtime

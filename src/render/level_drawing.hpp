// Draws a level's tiles with the built-in art. Only visible tiles are visited, so a frame costs the
// same in a room of any size.
#pragma once

#include "render/canvas.hpp"
#include "workbench/play/play.hpp"

namespace hangtime {

void draw_ground(const Canvas& canvas, const Play& play);
void draw_fixtures(const Canvas& canvas, const Play& play);

// Draws the flag on a goal or checkpoint pole, but not the pole itself.
void draw_flag(const Canvas& canvas, const Play& play, const Box& pole_top, bool is_goal,
               bool is_active);

}  // namespace hangtime

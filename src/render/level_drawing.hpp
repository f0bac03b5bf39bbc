// Draws the tiles in view, so a frame costs the same in a room of any size.
#pragma once

#include "render/canvas.hpp"
#include "workbench/play/play.hpp"

namespace hangtime {

void draw_ground(const Canvas& canvas, const Play& play);
void draw_fixtures(const Canvas& canvas, const Play& play);

// The cloth of a goal or a checkpoint.
void draw_flag(const Canvas& canvas, const Play& play, const Box& pole_top, bool is_goal,
               bool is_active);

}  // namespace hangtime

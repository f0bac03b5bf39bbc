// Draws the shapes of a Tiled or LDtk level with the built-in art, where the level has no art for
// them.
#pragma once

#include "render/canvas.hpp"
#include "workbench/play/play.hpp"

namespace hangtime {

// Draws planks, ladders, spikes and springs.
void draw_stand_ins(const Canvas& canvas, const Room& room);

// Draws a flagpole at each shape of `kind`, which is goal or checkpoint.
void draw_flags(const Canvas& canvas, const Play& play, ShapeKind kind);

}  // namespace hangtime

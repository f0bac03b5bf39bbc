// The built-in art, fitted to the shapes of a Tiled or LDtk level.
#pragma once

#include "render/canvas.hpp"
#include "workbench/play/play.hpp"

namespace hangtime {

// Planks, ladders, spikes and springs.
void draw_stand_ins(const Canvas& canvas, const Room& room);

// For each goal or each checkpoint.
void draw_flags(const Canvas& canvas, const Play& play, ShapeKind kind);

}  // namespace hangtime

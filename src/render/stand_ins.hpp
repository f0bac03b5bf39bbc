// Draws the shapes of an imported level with the built-in art, where the level has no art for
// them.
#pragma once

#include <initializer_list>

#include "render/canvas.hpp"
#include "workbench/play/play.hpp"

namespace hangtime {

// Draws a plank, a ladder, spikes, a spring, or the flagpole of a goal or checkpoint.
void draw_stand_in(const Canvas& canvas, const Play& play, const Shape& shape);

// Draws all of the room's shapes of those kinds.
void draw_stand_ins(const Canvas& canvas, const Play& play, std::initializer_list<ShapeKind> kinds);

}  // namespace hangtime

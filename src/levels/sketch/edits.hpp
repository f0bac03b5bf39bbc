// The changes that can be made to a sketch. Each is one stroke of the pointer, as a plain value.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "levels/sketch/brushes.hpp"
#include "levels/sketch/clip.hpp"
#include "levels/sketch/pieces.hpp"

namespace hangtime {

// clang-format off
namespace edit {

// A drag through these cells, which straight lines join. It suits every BrushKind. A ramp slopes
// the way that the drag does, and a flat drag rises toward its end.
struct Stroke { Brush brush = Brush::solid; std::vector<GridCell> path; };
// Fills the rectangle. With a brush that is not BrushKind::tiles it is a Stroke between the two.
struct Rectangle { Brush brush = Brush::solid; GridCell from; GridCell to; };
// These two change the piece that is on `cell`, if there is one.
struct SetMotion { GridCell cell; PlatformMotion motion; };
struct SetSignText { GridCell cell; std::string text; };
// Moves what is in the area, the spawn included, or with `copies` leaves the original in place.
struct Move { CellBox area; GridCell by; bool copies = false; };
struct Paste { SketchClip clip; GridCell corner; };
// Takes away just what a copy of the area would hold.
struct Remove { CellBox area; };
// Makes the room just this large.
struct Resize { CellBox bounds; };
// Sets a line such as "@title" or "@sky". Empty text removes it.
struct SetDirective { std::string name; std::string text; };

}  // namespace edit
// clang-format on

using SketchEdit =
    std::variant<edit::Stroke, edit::Rectangle, edit::SetMotion, edit::SetSignText, edit::Move,
                 edit::Paste, edit::Remove, edit::Resize, edit::SetDirective>;

struct EditedSketch {
  Sketch sketch;
  int lost_creatures = 0;  // left with no floor anywhere below
};

// Makes the change, and keeps the room playable: a spawn that is painted over moves to the nearest
// empty tile, and a creature whose floor has gone drops to the next one. Throws UserError if the
// room would be too large.
EditedSketch edited(Sketch sketch, const SketchEdit& change);

}  // namespace hangtime

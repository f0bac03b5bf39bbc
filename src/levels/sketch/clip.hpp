// A rectangle of a sketch that was copied, to be pasted in this room or another.
#pragma once

#include <utility>
#include <vector>

#include "levels/sketch/pieces.hpp"

namespace hangtime {

// Its cells are counted from its own top left corner.
struct SketchClip {
  CellBox area;
  std::vector<std::pair<GridCell, char>>
      letters{};  // of the tiles that are not empty or in a piece
  std::vector<SketchRamp> ramps{};
  std::vector<SketchPlatform> platforms{};
  std::vector<SketchSign> signs{};

  bool operator==(const SketchClip&) const = default;
};

// Takes the pieces that are wholly inside `area`, and no others. It never takes the spawn.
SketchClip clip_of(const Sketch& sketch, const CellBox& area);
// Removes what clip_of took from the area whose top left is `corner`.
void lift_clip(Sketch& sketch, const SketchClip& clip, GridCell corner);
// The clip's empty tiles leave what is under them.
void put_clip(Sketch& sketch, const SketchClip& clip, GridCell corner);

}  // namespace hangtime

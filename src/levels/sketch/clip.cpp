#include "levels/sketch/clip.hpp"

namespace hangtime {
namespace {

// Adds the piece when the walk is at its top left cell, so that it is added once.
template <class SketchPiece>
void take_piece(std::vector<SketchPiece>& pieces, SketchPiece piece, GridCell cell,
                const CellBox& area) {
  if (piece.area.first == cell && area.contains(piece.area)) {
    piece.area = piece.area.moved(GridCell{} - area.first);
    pieces.push_back(std::move(piece));
  }
}

}  // namespace

SketchClip clip_of(const Sketch& sketch, const CellBox& area) {
  SketchClip clip{area.moved(GridCell{} - area.first)};
  for_each_cell(cells_in_both(area, sketch.bounds()), [&](GridCell cell) {
    if (const auto ramp = ramp_at(sketch, cell)) {
      take_piece(clip.ramps, *ramp, cell, area);
    } else if (const auto platform = platform_at(sketch, cell)) {
      take_piece(clip.platforms, *platform, cell, area);
    } else if (const auto sign = sign_at(sketch, cell)) {
      take_piece(clip.signs, *sign, cell, area);
    } else if (const char letter = sketch.at(cell); letter != '.' && letter != 'P') {
      clip.letters.emplace_back(cell - area.first, letter);
    }
  });
  return clip;
}

void lift_clip(Sketch& sketch, const SketchClip& clip, GridCell corner) {
  for (const auto& [cell, letter] : clip.letters) {
    clear_cell(sketch, cell + corner);
  }
  for (const SketchRamp& ramp : clip.ramps) {
    clear_cell(sketch, ramp.area.first + corner);
  }
  for (const SketchPlatform& platform : clip.platforms) {
    clear_cells(sketch, platform.area.moved(corner));
  }
  for (const SketchSign& sign : clip.signs) {
    clear_cell(sketch, sign.area.first + corner);
  }
}

void put_clip(Sketch& sketch, const SketchClip& clip, GridCell corner) {
  CellBox bounds = sketch.bounds();
  for (const auto& [cell, letter] : clip.letters) {
    bounds = cells_around(bounds, {cell + corner, cell + corner});
  }
  sketch.resize(bounds);  // at once, as growing tile by tile would copy every row each time
  for (const auto& [cell, letter] : clip.letters) {
    put_letter(sketch, cell + corner, letter);
  }
  for (const SketchRamp& ramp : clip.ramps) {
    put_ramp(sketch, {ramp.area.moved(corner), ramp.rises});
  }
  for (const SketchPlatform& platform : clip.platforms) {
    put_platform(sketch, {platform.area.moved(corner), platform.motion});
  }
  for (const SketchSign& sign : clip.signs) {
    put_sign(sketch, sign.area.first + corner, sign.text);
  }
}

}  // namespace hangtime

#include "levels/import/shape_tiles.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace hangtime {
namespace {

// Shapes are painted in this order, so later kinds cover earlier kinds.
constexpr auto kTilesOfKinds = std::to_array<std::pair<ShapeKind, Tile>>({
    {ShapeKind::one_way, Tile::one_way},
    {ShapeKind::ladder, Tile::ladder},
    {ShapeKind::solid, Tile::solid},
    {ShapeKind::hazard, Tile::spikes},
    {ShapeKind::spring, Tile::spring},
    {ShapeKind::checkpoint, Tile::checkpoint},
    {ShapeKind::goal, Tile::goal},
});

TileMap empty_tiles_for(const Room& room) {
  const Vec2 tiles = size_of(room.bounds) * (1 / room.tile_size);
  return {static_cast<int>(std::ceil(tiles.x - kTouch)),
          static_cast<int>(std::ceil(tiles.y - kTouch))};
}

// Returns the half-open range of tiles whose centres lie between `from` and `to`, in pixels. A span
// too narrow for that gets the tile that it lies in.
std::pair<int, int> tiles_within(double from, double to, double tile_size, int count) {
  double first = std::round(from / tile_size);
  double end = std::round(to / tile_size);
  if (first >= end) {
    first = std::floor((from + to) / 2 / tile_size);
    end = first + 1;
  }
  return {static_cast<int>(std::clamp(first, 0.0, 1.0 * count)),
          static_cast<int>(std::clamp(end, 0.0, 1.0 * count))};
}

void paint(TileMap& tiles, const Shape& shape, Tile tile, double size) {
  const auto [left, right] = tiles_within(shape.box.left, shape.box.right, size, tiles.columns());
  for (int column = left; column < right; ++column) {
    const double middle = (column + 0.5) * size;
    const double surface = shape.top_between(middle, middle);
    const bool is_edge = shape.kind == ShapeKind::one_way;
    const auto [top, bottom] =
        tiles_within(surface - (shape.is_ramp() ? size / 4 : 0),
                     is_edge ? surface : shape.bottom_between(middle, middle), size, tiles.rows());
    for (int row = top; row < bottom; ++row) {
      const bool slopes = row == top && !is_edge && std::abs(shape.tilt) >= size / 2;
      const Tile ramp = shape.tilt < 0 ? Tile::ramp_up : Tile::ramp_down;
      tiles.set(column, row, slopes ? ramp : tile);
    }
  }
}

}  // namespace

bool is_whole_tiles(const Shape& shape, double tile_size) {
  const Box& box = shape.box;
  return shape.kind == ShapeKind::solid && !shape.is_sloped() &&
         std::ranges::all_of(std::array{box.left, box.top, box.right, box.bottom},
                             [&](double edge) { return std::fmod(edge, tile_size) == 0; });
}

TileMap whole_tiles_of(const Room& room) {
  TileMap tiles = empty_tiles_for(room);
  // A ramp's tile is not drawn, but the ground beside it shows no edge and no vine hangs in it.
  for (const Shape& shape : room.grid.shapes()) {
    if (shape.under_tilt != 0) {
      paint(tiles, shape, Tile::ramp_taller, room.tile_size);
    }
  }
  for (const Shape& shape : room.grid.shapes()) {
    if (is_whole_tiles(shape, room.tile_size)) {
      paint(tiles, shape, Tile::solid, room.tile_size);
    }
  }
  return tiles;
}

TileMap nearest_tiles_of(const Room& room) {
  TileMap tiles = empty_tiles_for(room);
  for (const auto& [kind, tile] : kTilesOfKinds) {
    for (const Shape& shape : room.grid.shapes()) {
      if (shape.kind == kind) {
        paint(tiles, shape, tile, room.tile_size);
      }
    }
  }
  return tiles;
}

}  // namespace hangtime

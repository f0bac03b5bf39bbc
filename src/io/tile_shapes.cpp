#include "io/tile_shapes.hpp"

#include <optional>

namespace hangtime {
namespace {

// `area` is the joined tiles. Spikes are smaller than they are drawn, so a graze is forgiven.
std::optional<Shape> shape_of(Tile tile, const Box& area, double tile_size) {
  const double unit = tile_size / 16;  // a pixel of the built-in art
  const auto lower_part = [&](double inset, double height) {
    return Box{area.left + inset * unit, area.bottom - height * unit, area.right - inset * unit,
               area.bottom};
  };
  switch (tile) {
    case Tile::solid:
      return Shape{ShapeKind::solid, area};
    case Tile::one_way:
      return Shape{ShapeKind::one_way, {area.left, area.top, area.right, area.top}};
    case Tile::spikes:
      return Shape{ShapeKind::hazard, lower_part(2, 7)};
    case Tile::spring:
      return Shape{ShapeKind::spring, lower_part(1, 8)};
    case Tile::checkpoint:
      return Shape{ShapeKind::checkpoint, area};
    case Tile::goal:
      return Shape{ShapeKind::goal, area};
    case Tile::empty:
    case Tile::sign:
      break;
  }
  return std::nullopt;
}

// The run of like tiles that starts here, in tiles. Empty when it started earlier.
std::optional<Box> run_from(const TileMap& tiles, int column, int row) {
  const Tile tile = tiles.at(column, row);
  const int down = tile == Tile::checkpoint || tile == Tile::goal ? 1 : 0;
  const int across = 1 - down;
  if (tile == Tile::empty || tiles.at(column - across, row - down) == tile) {
    return std::nullopt;
  }
  int more = 0;
  while (tiles.at(column + (more + 1) * across, row + (more + 1) * down) == tile) {
    ++more;
  }
  return Box{1.0 * column, 1.0 * row, column + 1.0 + more * across, row + 1.0 + more * down};
}

}  // namespace

std::vector<Shape> shapes_of(const TileMap& tiles, double tile_size) {
  std::vector<Shape> shapes;
  for (int row = 0; row < tiles.rows(); ++row) {
    for (int column = 0; column < tiles.columns(); ++column) {
      const auto run = run_from(tiles, column, row);
      if (!run) {
        continue;
      }
      const Box area{run->left * tile_size, run->top * tile_size, run->right * tile_size,
                     run->bottom * tile_size};
      if (const auto shape = shape_of(tiles.at(column, row), area, tile_size)) {
        shapes.push_back(*shape);
      }
    }
  }
  return shapes;
}

}  // namespace hangtime

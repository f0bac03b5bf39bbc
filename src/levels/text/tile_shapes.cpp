#include "levels/text/tile_shapes.hpp"

#include <optional>

#include "levels/room_limit.hpp"

namespace hangtime {
namespace {

// `area` covers a run of merged tiles. Spike hitboxes are smaller than the art, to forgive a graze.
std::optional<Shape> shape_of(Tile tile, const Box& area, double tile_size) {
  const auto inset = [&](double left, double top, double right, double bottom) {
    const double unit = tile_size / 16;  // a pixel of the built-in art
    return Box{area.left + left * unit, area.top + top * unit, area.right - right * unit,
               area.bottom - bottom * unit};
  };
  switch (tile) {
    case Tile::solid:
    case Tile::ice:
      return Shape{ShapeKind::solid, area}.with_ice(tile == Tile::ice);
    case Tile::one_way:
      return Shape{ShapeKind::one_way, {area.left, area.top, area.right, area.top}};
    case Tile::ramp_up:
      return Shape{ShapeKind::solid, area, area.top - area.bottom};
    case Tile::ramp_down:
      return Shape{ShapeKind::solid, area, area.bottom - area.top};
    case Tile::spikes:
      return Shape{ShapeKind::hazard, inset(2, 9, 2, 0)};
    case Tile::spikes_down:
      return Shape{ShapeKind::hazard, inset(2, 0, 2, 9)};
    case Tile::spikes_left:
      return Shape{ShapeKind::hazard, inset(9, 2, 0, 2)};
    case Tile::spikes_right:
      return Shape{ShapeKind::hazard, inset(0, 2, 9, 2)};
    case Tile::spring:
      return Shape{ShapeKind::spring, inset(1, 8, 1, 0)};
    case Tile::spring_left:
      return Shape{ShapeKind::spring_left, inset(8, 1, 0, 1)};
    case Tile::spring_right:
      return Shape{ShapeKind::spring_right, inset(0, 1, 8, 1)};
    case Tile::bumper:
      return Shape{ShapeKind::bumper, inset(2, 2, 2, 2)};
    case Tile::ladder:
      return Shape{ShapeKind::ladder, area};
    case Tile::berry:
      return Shape{ShapeKind::berry, inset(1, 1, 1, 1)};
    case Tile::checkpoint:
      return Shape{ShapeKind::checkpoint, area};
    case Tile::goal:
      return Shape{ShapeKind::goal, area};
    default:
      return std::nullopt;
  }
}

bool joins_in_columns(Tile tile) {
  return tile == Tile::checkpoint || tile == Tile::goal || tile == Tile::ladder ||
         tile == Tile::spikes_left || tile == Tile::spikes_right || tile == Tile::spring_left ||
         tile == Tile::spring_right || tile == Tile::ruler_down;
}

// How many tiles of one kind follow this one in a direction.
int count_after(const TileMap& tiles, int column, int row, int across, int down, Tile kind) {
  int more = 0;
  while (tiles.at(column + (more + 1) * across, row + (more + 1) * down) == kind) {
    ++more;
  }
  return more;
}

// Returns the run of merged tiles that starts here, in tile units, or nothing if no run starts
// here.
std::optional<Box> run_from(const TileMap& tiles, int column, int row) {
  const Tile tile = tiles.at(column, row);
  Box run{1.0 * column, 1.0 * row, column + 1.0, row + 1.0};
  if (tile == Tile::ramp_up || tile == Tile::ramp_down) {
    run.right += count_after(tiles, column, row, 1, 0, Tile::ramp_longer);
    run.top -= count_after(tiles, column, row, 0, -1, Tile::ramp_taller);
    return run;
  }
  if (tile == Tile::berry || tile == Tile::bumper) {
    return run;
  }
  const int down = joins_in_columns(tile) ? 1 : 0;
  const int across = 1 - down;
  if (tiles.at(column - across, row - down) == tile) {
    return std::nullopt;
  }
  (down == 1 ? run.bottom : run.right) += count_after(tiles, column, row, across, down, tile);
  return run;
}

// Visits each run's kind of tile, and its area in pixels.
template <class Visit>
void for_each_run(const TileMap& tiles, double tile_size, Visit visit) {
  for (int row = 0; row < tiles.rows(); ++row) {
    for (int column = 0; column < tiles.columns(); ++column) {
      if (tiles.at(column, row) == Tile::empty) {
        continue;
      }
      if (const auto run = run_from(tiles, column, row)) {
        visit(tiles.at(column, row), Box{run->left * tile_size, run->top * tile_size,
                                         run->right * tile_size, run->bottom * tile_size});
      }
    }
  }
}

}  // namespace

std::vector<Shape> shapes_of(const TileMap& tiles, double tile_size, std::string_view source) {
  std::vector<Shape> shapes;
  std::size_t count = 0;
  for_each_run(tiles, tile_size, [&](Tile tile, const Box& area) {
    if (const auto shape = shape_of(tile, area, tile_size)) {
      count += shapes_needed(shape->kind);
      require_shapes_fit(count, source);
      shapes.push_back(*shape);
    }
  });
  return shapes;
}

std::vector<Ruler> rulers_of(const TileMap& tiles, double tile_size) {
  std::vector<Ruler> rulers;
  for_each_run(tiles, tile_size, [&](Tile tile, const Box& area) {
    const Vec2 centre = centre_of(area);
    if (tile == Tile::ruler_across) {
      rulers.push_back({{area.left, centre.y}, {area.right, centre.y}});
    } else if (tile == Tile::ruler_down) {
      rulers.push_back({{centre.x, area.top}, {centre.x, area.bottom}});
    }
  });
  return rulers;
}

}  // namespace hangtime

#include "levels/text/patrols.hpp"

#include "levels/text/room_directives.hpp"

namespace hangtime {
namespace {

constexpr Vec2 kCreatureSize{12, 10};  // px
constexpr int kMostPatrolTiles = 3;    // each way
constexpr int kPatrolStepsPerPixel = 2;

bool is_level_floor(Tile tile) {
  return tile == Tile::solid || tile == Tile::ice || tile == Tile::one_way;
}

bool lets_a_creature_pass(Tile tile) {
  return tile == Tile::empty || tile == Tile::ladder || tile == Tile::berry ||
         tile == Tile::checkpoint || tile == Tile::goal || tile == Tile::sign ||
         tile == Tile::ruler_across || tile == Tile::ruler_down;
}

// How far the creature walks to one side of its tile's middle, in px.
double patrol_reach(const TileMap& tiles, int column, int row, int side) {
  const auto is_walkable = [&](int x) {
    return lets_a_creature_pass(tiles.at(x, row)) && is_level_floor(tiles.at(x, row + 1));
  };
  int count = 0;
  while (count < kMostPatrolTiles && is_walkable(column + (count + 1) * side)) {
    ++count;
  }
  return count * kTextTileSize + (kTextTileSize - kCreatureSize.x) / 2;
}

}  // namespace

std::optional<Mover> creature_at(const TileMap& tiles, int column, int row) {
  if (!is_level_floor(tiles.at(column, row + 1))) {
    return std::nullopt;
  }
  const double left = patrol_reach(tiles, column, row, -1);
  const double length = left + patrol_reach(tiles, column, row, 1);
  const Vec2 feet{(column + 0.5) * kTextTileSize - left, (row + 1) * kTextTileSize};
  return Mover{.shape = {ShapeKind::hazard, Body{feet, kCreatureSize}.box()},
               .travel = {length, 0},
               .frames = static_cast<int>(length) * kPatrolStepsPerPixel,
               .phase = static_cast<int>(left) * kPatrolStepsPerPixel,
               .steady = true};
}

}  // namespace hangtime

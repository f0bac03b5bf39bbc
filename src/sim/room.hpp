// A room is the geometry that the simulation plays in: shapes and movers, in pixels. It never
// changes during play.
#pragma once

#include <bitset>
#include <cstddef>
#include <span>
#include <vector>

#include "sim/geometry.hpp"
#include "sim/mover.hpp"
#include "sim/shape_grid.hpp"

namespace hangtime {

// Berries are limited because a World holds a bit for each, and has to stay small.
constexpr std::size_t kMostBerries = 256;
using Berries = std::bitset<kMostBerries>;  // by Shape::id

struct Room {
  Box bounds;  // the sides are walls, the top is open, and a body below the bottom is lost
  double tile_size = 0;
  Vec2 spawn;      // feet
  ShapeGrid grid;  // every shape
  // The trigger shapes again, in the order that settles a tie between two checkpoints.
  ShapeGrid triggers;
  std::vector<Mover> movers;
  std::vector<Mover> creatures;
  std::size_t berry_count = 0;
  ShapeKinds kinds = 0;        // the kinds of shape that the room was made from
  bool has_stompable = false;  // some creature is not spiky

  [[nodiscard]] const Mover& mover(int id) const { return movers[static_cast<std::size_t>(id)]; }
};

// How many shapes a room stores for one of this kind. Springs, bumpers and ladders take two: a
// surface to collide with, and the area that has the effect.
constexpr std::size_t shapes_needed(ShapeKind kind) {
  constexpr ShapeKinds kTwofold = bit_of(ShapeKind::spring) | bit_of(ShapeKind::spring_left) |
                                  bit_of(ShapeKind::spring_right) | bit_of(ShapeKind::bumper) |
                                  bit_of(ShapeKind::ladder);
  return (bit_of(kind) & kTwofold) != 0 ? 2 : 1;
}
std::size_t shapes_needed(std::span<const Shape> shapes);

// Gives berries, movers and creatures their ids. Berries past kMostBerries are left out.
Room make_room(const Box& bounds, double tile_size, Vec2 spawn, std::span<const Shape> shapes,
               std::vector<Mover> movers = {}, std::vector<Mover> creatures = {});

}  // namespace hangtime

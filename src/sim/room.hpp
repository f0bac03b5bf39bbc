// A room is shapes in pixels. It never changes during play.
#pragma once

#include <span>

#include "sim/geometry.hpp"
#include "sim/shape_grid.hpp"

namespace hangtime {

struct Room {
  Box bounds;  // the sides are walls, the top is open, and a body below the bottom is lost
  double tile_size = 0;
  Vec2 spawn;          // feet
  ShapeGrid surfaces;  // what stops a body: solids and one-way edges
  ShapeGrid triggers;  // what a body sets off by touching it
};

Room make_room(const Box& bounds, double tile_size, Vec2 spawn, std::span<const Shape> shapes);

}  // namespace hangtime

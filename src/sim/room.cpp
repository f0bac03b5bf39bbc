#include "sim/room.hpp"

#include <utility>
#include <vector>

namespace hangtime {

Room make_room(const Box& bounds, double tile_size, Vec2 spawn, std::span<const Shape> shapes) {
  std::vector<Shape> surfaces;
  std::vector<Shape> triggers;
  for (const Shape& shape : shapes) {
    if (shape.kind == ShapeKind::solid || shape.kind == ShapeKind::one_way) {
      surfaces.push_back(shape);
    } else if (shape.kind == ShapeKind::spring) {
      // Its top stops a fall of any speed, and the trigger reaches a body that has stopped there.
      surfaces.push_back({ShapeKind::one_way, shape.box});
      triggers.push_back(shape);
      triggers.back().box.top -= 4 * kTouch;
    } else {
      triggers.push_back(shape);
    }
  }
  const double cell_size = 2 * tile_size;
  return {bounds, tile_size, spawn, ShapeGrid(std::move(surfaces), cell_size),
          ShapeGrid(std::move(triggers), cell_size)};
}

}  // namespace hangtime

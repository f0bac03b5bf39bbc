#include "sim/room.hpp"

#include <utility>

namespace hangtime {
namespace {

// What throws a body also stops it, at any speed. The trigger reaches one that has stopped there.
constexpr double kFlush = 4 * kTouch;

struct SortedShapes {
  std::vector<Shape> surfaces;
  std::vector<Shape> triggers;
  std::vector<Shape> ladders;
  std::size_t berry_count = 0;

  void add(const Shape& shape) {
    const Box& box = shape.box;
    switch (shape.kind) {
      case ShapeKind::solid:
      case ShapeKind::one_way:
        return surfaces.push_back(shape);
      case ShapeKind::spring:
        return add_thrower(shape, ShapeKind::one_way,
                           {box.left, box.top - kFlush, box.right, box.bottom});
      case ShapeKind::spring_left:
        return add_thrower(shape, ShapeKind::solid,
                           {box.left - kFlush, box.top, box.left + kFlush, box.bottom});
      case ShapeKind::spring_right:
        return add_thrower(shape, ShapeKind::solid,
                           {box.right - kFlush, box.top, box.right + kFlush, box.bottom});
      case ShapeKind::bumper:
        return add_thrower(shape, ShapeKind::solid, grown(box, kFlush));
      case ShapeKind::ladder:
        surfaces.push_back({ShapeKind::one_way, {box.left, box.top, box.right, box.top}});
        return ladders.push_back(shape);
      case ShapeKind::berry:
        return add_berry(box);
      case ShapeKind::hazard:
      case ShapeKind::checkpoint:
      case ShapeKind::goal:
        return triggers.push_back(shape);
    }
  }

  void add_thrower(const Shape& shape, ShapeKind surface, const Box& trigger) {
    surfaces.push_back({surface, shape.box});
    triggers.push_back({shape.kind, trigger});
  }

  void add_berry(const Box& box) {
    if (berry_count < kMostBerries) {
      triggers.push_back(
          {.kind = ShapeKind::berry, .box = box, .id = static_cast<int>(berry_count++)});
    }
  }
};

}  // namespace

Room make_room(const Box& bounds, double tile_size, Vec2 spawn, std::span<const Shape> shapes,
               std::vector<Mover> movers) {
  SortedShapes sorted;
  for (const Shape& shape : shapes) {
    sorted.add(shape);
  }
  std::vector<Shape> tracks;
  for (Mover& mover : movers) {
    mover.shape.id = static_cast<int>(tracks.size());
    tracks.push_back(mover.shape);
    tracks.back().box = hull(mover.shape.box, moved(mover.shape.box, mover.travel));
  }
  const auto grid = [&](std::vector<Shape>& list) {
    return ShapeGrid(std::move(list), 2 * tile_size);
  };
  return {bounds,
          tile_size,
          spawn,
          grid(sorted.surfaces),
          grid(sorted.triggers),
          grid(sorted.ladders),
          grid(tracks),
          std::move(movers),
          sorted.berry_count};
}

}  // namespace hangtime

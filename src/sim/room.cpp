#include "sim/room.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace hangtime {
namespace {

// A spring or bumper is also a surface, so that it stops a body at any speed. Its trigger sticks
// out by this many px, to overlap a body that has stopped flush against it.
constexpr double kFlush = 4 * kTouch;

// Collects a room's shapes, adding the surface that goes with each spring, bumper and ladder.
struct RoomShapes {
  std::vector<Shape> shapes;
  std::size_t berry_count = 0;
  ShapeKinds kinds = 0;

  void add(Shape shape) {
    const Box box = shape.box;
    kinds |= bit_of(shape.kind);
    switch (shape.kind) {
      case ShapeKind::spring:
        shapes.emplace_back(ShapeKind::one_way, box);
        shape.box.top -= kFlush;
        break;
      case ShapeKind::spring_left:
      case ShapeKind::spring_right: {
        shapes.emplace_back(ShapeKind::solid, box);
        const double face = shape.kind == ShapeKind::spring_left ? box.left : box.right;
        shape.box = {face - kFlush, box.top, face + kFlush, box.bottom};
        break;
      }
      case ShapeKind::bumper:
        shapes.emplace_back(ShapeKind::solid, box);
        shape.box = grown(box, kFlush);
        break;
      case ShapeKind::ladder:
        shapes.push_back({ShapeKind::one_way, {box.left, box.top, box.right, box.top}});
        break;
      case ShapeKind::berry:
        if (berry_count == kMostBerries) {
          return;
        }
        shape.id = static_cast<int>(berry_count++);
        break;
      default:
        break;
    }
    shapes.push_back(shape);
  }

  // Numbers the movers, and adds the area that each covers.
  void add_areas(std::vector<Mover>& movers, ShapeKind kind) {
    int id = 0;
    for (Mover& mover : movers) {
      mover.shape.id = id++;
      add(Shape{kind, mover.area()}.with_id(mover.shape.id));
    }
  }
};

}  // namespace

std::size_t shapes_needed(std::span<const Shape> shapes) {
  std::size_t count = 0;
  for (const Shape& shape : shapes) {
    count += shapes_needed(shape.kind);
  }
  return count;
}

Room make_room(const Box& bounds, double tile_size, Vec2 spawn, std::span<const Shape> shapes,
               std::vector<Mover> movers, std::vector<Mover> creatures) {
  RoomShapes all;
  all.shapes.reserve(shapes_needed(shapes) + movers.size() + creatures.size());
  for (const Shape& shape : shapes) {
    all.add(shape);
  }
  all.add_areas(movers, ShapeKind::track);
  all.add_areas(creatures, ShapeKind::patrol);
  const auto is_trigger = [](const Shape& shape) { return (bit_of(shape.kind) & kTriggers) != 0; };
  std::vector<Shape> triggers;
  triggers.reserve(static_cast<std::size_t>(std::ranges::count_if(all.shapes, is_trigger)));
  std::ranges::copy_if(all.shapes, std::back_inserter(triggers), is_trigger);
  const bool has_stompable = !std::ranges::all_of(creatures, &Mover::spiky);
  return {bounds,
          tile_size,
          spawn,
          ShapeGrid(std::move(all.shapes), 2 * tile_size),
          ShapeGrid(std::move(triggers), 2 * tile_size),
          std::move(movers),
          std::move(creatures),
          all.berry_count,
          all.kinds,
          has_stompable};
}

}  // namespace hangtime

#include "analysis/standing_place.hpp"

#include <algorithm>

#include "analysis/history.hpp"

namespace hangtime {
namespace {

constexpr double kPointSize = 0.01;  // px: a point needs some size to overlap anything

Box speck_at(double x, double y) {
  return {x - kPointSize, y - kPointSize, x + kPointSize, y};
}

// Returns the height of the first floor, at `point` or below it, for a body that is `width` wide.
std::optional<double> floor_under(Vec2 point, double width, const Surfaces& surfaces) {
  const Box column{point.x - kPointSize, point.y, point.x + kPointSize,
                   std::max(point.y, surfaces.room.bounds.bottom)};
  std::optional<double> floor;
  surfaces.for_each_near(column, [&](const Shape& shape) {
    if (overlap_x(shape.box, column) &&
        !shape.is_sunk(point.y, shape.top_between(point.x, point.x))) {
      const double top = shape.top_between(point.x - width / 2, point.x + width / 2);
      floor = std::min(floor.value_or(top), top);
    }
  });
  return floor;
}

}  // namespace

std::optional<World> standing_under(Vec2 point, const Surfaces& surfaces, const Physics& physics) {
  const Room& room = surfaces.room;
  if (point.x <= room.bounds.left || point.x >= room.bounds.right) {
    return std::nullopt;
  }
  for (auto solid = surfaces.solids_in(speck_at(point.x, point.y)); solid && solid->top < point.y;
       solid = surfaces.solids_in(speck_at(point.x, point.y))) {
    point.y = solid->top;
  }
  const auto floor = floor_under(point, physics.body_width, surfaces);
  if (!floor) {
    return std::nullopt;
  }
  // A respawn moves the body clear of walls, and finds what it touches.
  World world;
  world.respawn_point = {point.x, *floor};
  world.clock = surfaces.clock;
  step_in_place(world, room, physics, {0, {}, {Button::respawn}});
  const World next = step(world, room, physics, {});
  const bool stays = world.contacts.grounded() && next.contacts.grounded() && !has_respawned(next);
  return stays ? std::optional(world) : std::nullopt;
}

}  // namespace hangtime

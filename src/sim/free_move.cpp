#include "sim/free_move.hpp"

#include <algorithm>
#include <cstddef>

namespace hangtime {
namespace {

// What a shape on or beside the body's way means for the move. A move's findings are joined into
// one number, which stays in a register.
enum Finding : unsigned {
  nothing = 0,
  obstacle = 1,      // anything that takes the whole of collision to deal with
  level_floor = 2,   // a floor at the height of the feet
  underfoot = 4,     // that floor is under the feet at the end of the move
  solid_ground = 8,  // the floor underfoot is no plank
  grip = 16,         // the floor underfoot is not ice
};

// Where the move starts and would end.
struct Way {
  Vec2 from;
  Body to;
  bool rising = false;
};

// All that the body passes, with the reach of the probes for walls and for a near floor.
Box area_around(const Way& way, const Physics& physics) {
  const Vec2 from = way.from;
  const Vec2 to = way.to.feet;
  const double beside = way.to.size.x / 2 + kSlack + physics.wall_jump_reach;
  const double above = way.to.size.y + kSlack;
  const double below = kSlack + physics.floor_jump_reach;
  return {std::min(from.x, to.x) - beside, std::min(from.y, to.y) - above,
          std::max(from.x, to.x) + beside, std::max(from.y, to.y) + below};
}

unsigned judge_surface(const Shape& surface, const Way& way) {
  if (surface.is_sloped()) {
    return obstacle;
  }
  const bool solid = surface.kind == ShapeKind::solid;
  if (past(way.from.y, surface.box.top)) {
    return solid ? obstacle : nothing;  // a plank above the feet stops nothing
  }
  if (way.rising) {
    return nothing;
  }
  if (surface.box.top != way.from.y) {
    return obstacle;  // the body may land on it
  }
  if (!overlap_x(way.to.box(), surface.box)) {
    return level_floor;
  }
  return level_floor | underfoot | (solid ? solid_ground : nothing) |
         (surface.icy ? nothing : grip);
}

// A berry that has been picked, or the checkpoint that the body already has, does nothing more.
unsigned judge_area(const Shape& shape, const World& world) {
  const bool spent =
      shape.kind == ShapeKind::berry
          ? world.berries[static_cast<std::size_t>(shape.id)]
          : shape.kind == ShapeKind::checkpoint && feet_of(shape.box) == world.respawn_point;
  return spent ? nothing : obstacle;
}

}  // namespace

bool move_freely(World& world, const Room& room, const Physics& physics) {
  Vec2& feet = world.body.feet;
  const Vec2 velocity = world.motor.velocity;
  // Copying the feet as a pair would stall, as the last step stored them one by one.
  const Way way{{feet.x, feet.y}, {feet + velocity, world.body.size}, velocity.y < 0};
  const Box area = area_around(way, physics);
  if (area.left <= room.bounds.left || area.right >= room.bounds.right) {
    return false;
  }
  unsigned found = nothing;
  room.grid.for_each_near(area, [&](const Shape& shape) {
    if (touch(area, shape.box)) {
      found |= shape.is_surface() ? judge_surface(shape, way) : judge_area(shape, world);
    }
  });

  if (found == nothing) {
    world.contacts = {};
    feet.y = way.to.feet.y;
  } else if ((found & (obstacle | underfoot)) == underfoot) {
    world.contacts = {.floor = (found & solid_ground) != 0 ? Floor::solid : Floor::one_way,
                      .ice = (found & grip) == 0};
  } else {
    return false;
  }
  if (velocity.x != 0) {
    feet.x = way.to.feet.x;
  }
  return true;
}

}  // namespace hangtime

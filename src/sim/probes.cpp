#include "sim/probes.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "sim/sweeps.hpp"

namespace hangtime {
namespace {

// The box of a body that is flush with a wall, pushed just far enough to overlap it.
Box pressed_into_wall(const Body& body, int side) {
  return moved(body.box(), {side * 4 * kTouch, 0});
}

// A ledge has room for the body on top, and enough of a drop for it to hang.
bool is_ledge(const Body& flush, const Surfaces& surfaces, const Physics& physics, int side,
              double top) {
  const Body standing{{flush.feet.x, top}, flush.size};
  if (surfaces.solids_in(pressed_into_wall(standing, side)) ||
      wall_within(standing, surfaces, physics.wall_jump_reach, side) == side) {
    return false;
  }
  Body hanging{{flush.feet.x, top + flush.size.y}, flush.size};
  if (surfaces.solids_in(hanging.box())) {
    return false;
  }
  Contacts below;
  sweep_down(hanging, surfaces, flush.size.y / 2, false, below);
  return !below.grounded();
}

template <class Around>
Body measure_wall_gap(const Body& body, const Around& surfaces, const Physics& physics,
                      Contacts& contacts) {
  Body flush = body;
  sweep_across(flush, surfaces, contacts.wall_side * (physics.wall_jump_reach + kTouch), {},
               nullptr);
  contacts.wall_gap = std::abs(flush.feet.x - body.feet.x);
  return flush;
}

// The velocity of the mover that `box` overlaps, or 0 if it overlaps a fixed solid too.
Vec2 velocity_of_solids(const Box& box, const Surfaces& surfaces) {
  bool fixed = false;
  int mover = kNoId;
  surfaces.for_each_near(box, [&](const Shape& shape) {
    if (shape.kind == ShapeKind::solid && overlap(box, shape.box)) {
      fixed = fixed || shape.id == kNoId;
      mover = std::max(mover, shape.id);
    }
  });
  return fixed || mover == kNoId ? Vec2{} : surfaces.room.mover(mover).velocity_at(surfaces.clock);
}

}  // namespace

void find_ladder(const Body& body, const Room& room, int facing, Contacts& contacts) {
  const Box box = body.box();
  const double x = body.feet.x;
  std::optional<double> offset;
  room.grid.for_each_near({x - kTouch, box.top, x + kTouch, box.bottom}, [&](const Shape& shape) {
    const Box& ladder = shape.box;
    const bool here = overlap_y(box, ladder);
    const bool below = !past(ladder.top, box.bottom) && past(ladder.bottom, box.bottom);
    if (shape.kind == ShapeKind::ladder && !past(ladder.left, x) && !past(x, ladder.right) &&
        (here || below)) {
      contacts.ladder = contacts.ladder || here;
      contacts.ladder_below = contacts.ladder_below || below;
      // The body lines up half a tile inside the ladder's edges, which is the middle of a ladder
      // one tile wide.
      const double inset = std::min(room.tile_size, ladder.right - ladder.left) / 2;
      const double to = std::min(std::max(x, ladder.left + inset), ladder.right - inset) - x;
      offset = offset && *offset * to < 0 && *offset * facing > 0 ? *offset : to;
    }
  });
  contacts.ladder_offset = offset.value_or(0);
}

Body inspect_wall(const Body& body, const Nearby& nearby, const Physics& physics,
                  Contacts& contacts) {
  return measure_wall_gap(body, nearby, physics, contacts);
}

[[gnu::noinline]] Body inspect_wall(const Body& body, const Surfaces& surfaces,
                                    const Physics& physics, Contacts& contacts) {
  // The step's cache is not used, as it would change how a walk over ramps rounds.
  const Surfaces all{surfaces.room, surfaces.clock};
  const Body flush = measure_wall_gap(body, all, physics, contacts);
  contacts.wall_velocity = velocity_of_solids(pressed_into_wall(flush, contacts.wall_side), all);
  return flush;
}

[[gnu::noinline]] void find_ledge(const Body& flush, const Surfaces& surfaces,
                                  const Physics& physics, double vy, Contacts& contacts) {
  const double fallen = vy - contacts.wall_velocity.y;
  const Box box = pressed_into_wall(flush, contacts.wall_side);
  const Box hands{box.left, box.top - std::max(physics.ledge_reach, fallen), box.right,
                  box.top + physics.ledge_reach};
  surfaces.for_each_near(grown(hands, kTouch), [&](const Shape& shape) {
    const double top = shape.top_between(box.left, box.right);
    if (shape.kind == ShapeKind::solid && overlap_x(box, shape.box) && !past(hands.top, top) &&
        !past(top, hands.bottom) && (!contacts.ledge || top - box.top < contacts.ledge_offset) &&
        is_ledge(flush, surfaces, physics, contacts.wall_side, top)) {
      contacts.ledge = true;
      contacts.ledge_offset = top - box.top;
    }
  });
}

[[gnu::noinline]] void lose_footing(const Body& body, const Surfaces& surfaces,
                                    const Physics& physics, Contacts& contacts) {
  // A body that can slide no further, against a wall or in a V, stands. It would be trapped if it
  // couldn't jump. The room that it needs is more than the first step of a slide.
  const double room_needed = physics.tile_size / 16 + physics.grav * physics.fall_grav_scale;
  Body slid = body;
  if (sweep_across(slid, surfaces, std::copysign(room_needed, contacts.slope),
                   {false, physics.max_slope}, nullptr)) {
    contacts.slope = 0;
    return;
  }
  contacts.steep = true;
  contacts.floor = Floor::none;
  contacts.ice = false;
}

[[gnu::noinline]] bool has_hazard(const Room& room, const Box& area) {
  bool found = false;
  room.triggers.for_each_near(area, [&](const Shape& shape) {
    found = found || (shape.kind == ShapeKind::hazard && overlap(area, shape.box));
  });
  return found;
}

[[gnu::noinline]] void find_platform_below(const Body& body, const Surfaces& surfaces, int mover,
                                           Contacts& contacts) {
  const Mover& platform = surfaces.room.mover(mover);
  const Box box = platform.at(surfaces.clock).box;
  if (overlap_x(body.box(), box) && !past(body.feet.y, box.top)) {
    contacts.hopped = mover;
    contacts.floor_velocity = platform.velocity_at(surfaces.clock);
  }
}

}  // namespace hangtime

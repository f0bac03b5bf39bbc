#include "sim/collision.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "sim/nearby.hpp"
#include "sim/sweeps.hpp"

namespace hangtime {
namespace {

// The hull of the solids that a body flush against them would enter by moving along `direction`.
template <class Around>
std::optional<Box> blockage(const Body& body, const Around& surfaces, Vec2 direction) {
  return hull_of_solids(surfaces, moved(body.box(), direction * (4 * kTouch)));
}

// Lifts a body that a wall has stopped, if that lets it go on toward `to_x`.
template <class Around>
bool lift_onto_ledge(Body& body, const Around& surfaces, const Move& move, double to_x) {
  const double sign = move.distance.x > 0 ? 1 : -1;
  const auto ledge = blockage(body, surfaces, {sign, 0});
  if (!ledge || past(body.feet.y - ledge->top, move.step_up) ||
      !past(sign * to_x, sign * body.feet.x)) {
    return false;
  }
  Body lifted = body;
  sweep_up(lifted, surfaces, ledge->top - body.feet.y);
  if (past(lifted.feet.y, ledge->top) || blockage(lifted, surfaces, {sign, 0})) {
    return false;
  }
  body = lifted;
  return true;
}

// Corner correction: shifts a body that a ceiling has stopped to where it can rise again, but never
// against its horizontal movement.
template <class Around>
bool shift_past_corner(Body& body, const Around& surfaces, const Move& move) {
  const auto ceiling = blockage(body, surfaces, {0, -1});
  if (!ceiling) {
    return false;
  }
  const double right = ceiling->right - body.box().left;
  const double left = ceiling->left - body.box().right;
  for (const double shift : right <= -left ? std::array{right, left} : std::array{left, right}) {
    if (past(std::abs(shift), move.nudge) || shift * move.distance.x < 0) {
      continue;
    }
    Body shifted = body;
    sweep_across(shifted, surfaces, shift, false, nullptr);
    if (!blockage(shifted, surfaces, {0, -1})) {
      body = shifted;
      return true;
    }
  }
  return false;
}

template <class Around>
bool move_across(Body& body, const Around& surfaces, const Move& move, Path& path, Events& events) {
  const double to_x = body.feet.x + move.distance.x;
  const bool on_floor = move.on_floor && move.distance.y >= 0;
  const bool wall = sweep_across(body, surfaces, move.distance.x, on_floor, &path);
  if (!wall || move.step_up == 0 || !lift_onto_ledge(body, surfaces, move, to_x)) {
    return wall;
  }
  events.add(Event::step_up);
  path.add(body.feet);
  return sweep_across(body, surfaces, to_x - body.feet.x, on_floor, &path);
}

template <class Around>
bool move_up(Body& body, const Around& surfaces, const Move& move, Path& path, Events& events) {
  const double to_y = body.feet.y + move.distance.y;
  const bool ceiling = sweep_up(body, surfaces, move.distance.y);
  path.add(body.feet);
  if (!ceiling || move.nudge == 0 || !shift_past_corner(body, surfaces, move)) {
    return ceiling;
  }
  events.add(Event::corner);
  path.add(body.feet);
  return past(body.feet.y, to_y) && sweep_up(body, surfaces, to_y - body.feet.y);
}

}  // namespace

template <class Around>
void move_body(Body& body, const Around& surfaces, const Move& move, Contacts& contacts, Path& path,
               Events& events) {
  contacts = {};
  contacts.wall = move.distance.x != 0 && move_across(body, surfaces, move, path, events);
  contacts.ceiling = move.distance.y < 0 && move_up(body, surfaces, move, path, events);
  // A jump in a gap of the body's own height never leaves the floor, so look down after a bump.
  if (move.distance.y >= 0 || contacts.ceiling) {
    sweep_down(body, surfaces, std::max(move.distance.y, 0.0), move.dropping, contacts);
  }
  path.add(body.feet);
}

template void move_body(Body&, const Surfaces&, const Move&, Contacts&, Path&, Events&);
template void move_body(Body&, const Nearby&, const Move&, Contacts&, Path&, Events&);

void find_ladder(const Body& body, const Room& room, Contacts& contacts) {
  const Box box = body.box();
  const double x = body.feet.x;
  room.grid.for_each_near({x, box.top, x, box.bottom}, [&](const Shape& shape) {
    const Box& ladder = shape.box;
    const bool here = overlap_y(box, ladder);
    const bool below = !past(ladder.top, box.bottom) && past(ladder.bottom, box.bottom);
    if (shape.kind == ShapeKind::ladder && x >= ladder.left && x < ladder.right &&
        (here || below)) {
      contacts.ladder = contacts.ladder || here;
      contacts.ladder_below = contacts.ladder_below || below;
      // The body lines up half a tile inside the ladder's edges, which is the middle of a ladder
      // one tile wide.
      const double inset = std::min(room.tile_size, ladder.right - ladder.left) / 2;
      contacts.ladder_offset = std::min(std::max(x, ladder.left + inset), ladder.right - inset) - x;
    }
  });
}

}  // namespace hangtime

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

// The slope of a sloping ceiling that the body's head touches, in px down for each px to the right.
template <class Around>
double ceiling_slope(const Body& body, const Around& surfaces) {
  double slope = 0;
  if constexpr (!Around::kPlain) {
    const Box box = body.box();
    surfaces.for_each_near(grown(box, kRampTouch), [&](const Shape& shape) {
      // Under the low end, the body touches a corner and not the slope.
      const bool on_slope =
          shape.under_tilt > 0 ? past(shape.box.right, box.right) : past(box.left, shape.box.left);
      if (shape.under_tilt != 0 && on_slope && touch(grown(box, kRampTouch), shape.box) &&
          std::abs(shape.bottom_between(box.left, box.right) - box.top) <= kRampTouch) {
        slope = shape.under_tilt / (shape.box.right - shape.box.left);
      }
    });
  }
  return slope;
}

// Lowers a body that a sloping ceiling has stopped in the air, so that it can slide on to `to_x`.
template <class Around>
bool duck_under_slope(Body& body, const Around& surfaces, double to_x) {
  const double drop = (to_x - body.feet.x) * ceiling_slope(body, surfaces);
  if (drop <= 0) {
    return false;
  }
  Contacts ignored;
  // A body that ended flush with the ceiling would count as stopped by it.
  sweep_down(body, surfaces, drop + kRampTouch, false, ignored);
  return true;
}

// Shifts a body that a wall has stopped up or down, if that takes it past the wall's corner.
template <class Around>
bool shift_past_wall(Body& body, const Around& surfaces, const Move& move) {
  const Vec2 onward{move.distance.x > 0 ? 1.0 : -1.0, 0};
  const auto wall = blockage(body, surfaces, onward);
  if (!wall) {
    return false;
  }
  const double up = body.feet.y - wall->top;
  const double down = wall->bottom - body.box().top;
  if (past(std::min(up, down), move.side_nudge)) {
    return false;
  }
  Body shifted = body;
  Contacts ignored;
  if (up <= down) {
    sweep_up(shifted, surfaces, -up);
  } else {
    sweep_down(shifted, surfaces, down, false, ignored);
  }
  if (blockage(shifted, surfaces, onward)) {
    return false;
  }
  body = shifted;
  return true;
}

// Lifts a body whose feet are just below a plank's top onto it.
template <class Around>
bool lift_onto_plank(Body& body, const Around& surfaces, double most) {
  Body lifted = body;
  sweep_up(lifted, surfaces, -most);
  Contacts contacts;
  sweep_down(lifted, surfaces, body.feet.y - lifted.feet.y, false, contacts);
  if (!contacts.grounded() || !past(body.feet.y, lifted.feet.y + kRampTouch)) {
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
  if (!ceiling || ceiling_slope(body, surfaces) != 0) {
    return false;
  }
  const double right = ceiling->right - body.box().left;
  const double left = ceiling->left - body.box().right;
  const bool right_first = past(std::abs(right + left), 0) ? right < -left : move.facing > 0;
  for (const double shift : right_first ? std::array{right, left} : std::array{left, right}) {
    if (past(std::abs(shift), move.nudge) || shift * move.distance.x < 0) {
      continue;
    }
    Body shifted = body;
    sweep_across(shifted, surfaces, shift, {false, move.max_slope}, nullptr);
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
  const Gait gait{move.on_floor && move.distance.y >= 0, move.max_slope};
  if (!sweep_across(body, surfaces, move.distance.x, gait, &path)) {
    return false;
  }
  if (move.step_up != 0 && lift_onto_ledge(body, surfaces, move, to_x)) {
    events.add(Event::step_up);
  } else if (move.side_nudge != 0 && shift_past_wall(body, surfaces, move)) {
    events.add(Event::corner);
  } else if (gait.on_floor || !duck_under_slope(body, surfaces, to_x)) {
    return true;
  }
  path.add(body.feet);
  return sweep_across(body, surfaces, to_x - body.feet.x, gait, &path);
}

// Whether a rising body has met a ramp that rises faster than it does.
template <class Around>
bool is_overtaken_by_ramp(Body body, const Around& surfaces, const Move& move) {
  if (Around::kPlain || !move.lands_on_slopes || move.on_floor) {
    return false;
  }
  Contacts contacts;
  sweep_down(body, surfaces, 0, false, contacts);
  return move.distance.x * contacts.slope < move.distance.y &&
         !Gait{false, move.max_slope}.is_too_steep(contacts.slope);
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
  if (move.side_nudge != 0 && !move.on_floor && lift_onto_plank(body, surfaces, move.side_nudge)) {
    events.add(Event::step_up);
  }
  const bool rising = move.distance.y < 0 && !is_overtaken_by_ramp(body, surfaces, move);
  contacts.ceiling = rising && move_up(body, surfaces, move, path, events);
  // A jump in a gap of the body's own height never leaves the floor, so look down after a bump.
  if (!rising || contacts.ceiling) {
    sweep_down(body, surfaces, std::max(move.distance.y, 0.0), move.dropping, contacts);
  }
  path.add(body.feet);
}

template void move_body(Body&, const Surfaces&, const Move&, Contacts&, Path&, Events&);
template void move_body(Body&, const Nearby&, const Move&, Contacts&, Path&, Events&);

}  // namespace hangtime

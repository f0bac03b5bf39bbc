#include "sim/sweeps.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "sim/nearby.hpp"

namespace hangtime {
namespace {

constexpr double kNowhere = std::numeric_limits<double>::max();

// Moves `position` by `distance` (0 or more), but not past `stop`. Returns whether it reached
// `stop`.
bool advance(double& position, double distance, double stop) {
  const bool stopped = !past(stop, position + distance);
  position = stopped ? std::max(stop, position) : position + distance;
  return stopped;
}

// The same toward smaller values, with `distance` below 0.
bool retreat(double& position, double distance, double stop) {
  const bool stopped = !past(position + distance, stop);
  position = stopped ? std::min(stop, position) : position + distance;
  return stopped;
}

// The x of the nearest wall on each side of a box. The two are valid only if there is no ramp.
struct Corridor {
  double left = -kNowhere;
  double right = kNowhere;
  bool has_ramp = false;
};

template <class Around>
Corridor corridor_of(const Box& box, const Around& surfaces, double leftward, double rightward) {
  Corridor corridor;
  const Box area{box.left - leftward, box.top, box.right + rightward, box.bottom};
  surfaces.for_each_near(area, [&](const Shape& shape) {
    if (!Around::kPlain && shape.is_sloped()) {
      corridor.has_ramp = corridor.has_ramp || overlap(grown(area, 2 * kRampTouch), shape.box);
    } else if (shape.kind == ShapeKind::solid && overlap_y(box, shape.box)) {
      if (!past(box.right, shape.box.left)) {
        corridor.right = std::min(corridor.right, shape.box.left);
      } else if (!past(shape.box.right, box.left)) {
        corridor.left = std::max(corridor.left, shape.box.right);
      }
    }
  });
  return corridor;
}

double gap_over_ramps(Body body, const Surfaces& surfaces, double dx) {
  const double from = body.feet.x;
  const bool at_wall = walk_over_ramps(body, surfaces, dx, {}, nullptr) &&
                       surfaces.solids_in(moved(body.box(), {std::copysign(4 * kTouch, dx), 0}));
  return at_wall ? std::abs(body.feet.x - from) : kNowhere;
}

// The slope of a shape's top where a box rests on it. On a ramp's crest the box is level.
double slope_under(const Box& box, const Shape& shape) {
  const bool on_crest =
      shape.tilt > 0 ? past(shape.box.left, box.left) : past(box.right, shape.box.right);
  return on_crest ? 0 : shape.tilt / (shape.box.right - shape.box.left);
}

// The slope that a body stands on. On several at once it is the gentlest, and level in a V.
[[gnu::noinline]] double slope_at(const Box& box, const Surfaces& surfaces) {
  double least = kNowhere;
  double most = -kNowhere;
  surfaces.for_each_near({box.left, box.bottom - kRampTouch, box.right, box.bottom + kRampTouch},
                         [&](const Shape& shape) {
                           const double top = shape.top_between(box.left, box.right);
                           if (overlap_x(box, shape.box) && !shape.is_sunk(box.bottom, top) &&
                               !shape.is_sunk(top, box.bottom)) {
                             least = std::min(least, slope_under(box, shape));
                             most = std::max(most, slope_under(box, shape));
                           }
                         });
  return least <= most ? std::clamp(0.0, least, most) : 0;
}

// The y of the highest surface of each sort under the feet.
struct Tops {
  double any = kNowhere;
  double solid = kNowhere;
  double grippy = kNowhere;
  double fixed = kNowhere;
  double moving = kNowhere;
  int mover = kNoId;
  bool has_ramp = false;

  void add(const Shape& shape, double top) {
    has_ramp = has_ramp || shape.is_ramp();
    any = std::min(any, top);
    solid = shape.kind == ShapeKind::solid ? std::min(solid, top) : solid;
    grippy = shape.icy ? grippy : std::min(grippy, top);
    if (shape.id == kNoId) {
      fixed = std::min(fixed, top);
    } else if (top < moving) {
      moving = top;
      mover = shape.id;
    }
  }
};

template <class Around>
Tops tops_under(const Box& box, const Around& surfaces, double dy, bool dropping) {
  Tops tops;
  surfaces.for_each_near({box.left, box.bottom, box.right, box.bottom + dy}, [&](const Shape& s) {
    if (!overlap_x(box, s.box)) {
      return;
    }
    const double top = Around::kPlain ? s.box.top : s.top_between(box.left, box.right);
    const bool sunk = Around::kPlain ? past(box.bottom, top) : s.is_sunk(box.bottom, top);
    const bool lets_through = dropping && s.kind == ShapeKind::one_way && !past(top, box.bottom);
    if (!sunk && !lets_through) {
      tops.add(s, top);
    }
  });
  return tops;
}

}  // namespace

template <class Around>
bool sweep_across(Body& body, const Around& surfaces, double dx, Gait gait, Path* path) {
  const Corridor corridor =
      corridor_of(body.box(), surfaces, std::max(-dx, 0.0), std::max(dx, 0.0));
  if constexpr (!Around::kPlain) {
    if (corridor.has_ramp) {
      return walk_over_ramps(body, surfaces, dx, gait, path);
    }
  }
  const Box& bounds = surfaces.room.bounds;
  const double half = body.size.x / 2;
  const bool stopped = dx > 0
                           ? advance(body.feet.x, dx, std::min(corridor.right, bounds.right) - half)
                           : retreat(body.feet.x, dx, std::max(corridor.left, bounds.left) + half);
  if (path != nullptr) {
    path->add(body.feet);
  }
  return stopped;
}

template <class Around>
bool sweep_up(Body& body, const Around& surfaces, double dy) {
  const Box box = body.box();
  double ceiling = -kNowhere;
  surfaces.for_each_near({box.left, box.top + dy, box.right, box.top}, [&](const Shape& s) {
    const double bottom = Around::kPlain ? s.box.bottom : s.bottom_between(box.left, box.right);
    if (s.kind == ShapeKind::solid && overlap_x(box, s.box) && !s.is_bumped(box.top, bottom)) {
      ceiling = std::max(ceiling, bottom);
    }
  });
  return retreat(body.feet.y, dy, ceiling + body.size.y);
}

template <class Around>
void sweep_down(Body& body, const Around& surfaces, double dy, bool dropping, Contacts& contacts) {
  const Tops tops = tops_under(body.box(), surfaces, dy, dropping);
  if (!advance(body.feet.y, dy, tops.any)) {
    return;
  }
  contacts.floor = past(tops.solid, tops.any) ? Floor::one_way : Floor::solid;
  contacts.ice = past(tops.grippy, tops.any);
  if constexpr (!Around::kPlain) {
    if (past(tops.fixed, tops.any)) {
      contacts.mover = tops.mover;
      contacts.floor_velocity = surfaces.room.mover(tops.mover).velocity_at(surfaces.clock);
    }
    contacts.slope = tops.has_ramp ? slope_at(body.box(), surfaces) : 0;
  }
}

template <class Around>
int wall_within(const Body& body, const Around& surfaces, double reach, int facing) {
  const Box box = body.box();
  const Corridor corridor = corridor_of(box, surfaces, reach, reach);
  double left = box.left - corridor.left;
  double right = corridor.right - box.right;
  if constexpr (!Around::kPlain) {
    if (corridor.has_ramp) {
      left = gap_over_ramps(body, surfaces, -reach - kTouch);  // a walk of 0 has no direction
      right = gap_over_ramps(body, surfaces, reach + kTouch);
    }
  }
  if (past(std::min(left, right), reach)) {
    return 0;
  }
  if (!past(std::abs(left - right), 0)) {
    return facing;
  }
  return left < right ? -1 : 1;
}

template bool sweep_across(Body&, const Surfaces&, double, Gait, Path*);
template bool sweep_up(Body&, const Surfaces&, double);
template void sweep_down(Body&, const Surfaces&, double, bool, Contacts&);
template int wall_within(const Body&, const Surfaces&, double, int);

template bool sweep_across(Body&, const Nearby&, double, Gait, Path*);
template bool sweep_up(Body&, const Nearby&, double);
template void sweep_down(Body&, const Nearby&, double, bool, Contacts&);
template int wall_within(const Body&, const Nearby&, double, int);

}  // namespace hangtime

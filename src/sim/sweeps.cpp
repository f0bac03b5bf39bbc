#include "sim/sweeps.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "sim/nearby.hpp"
#include "sim/ramps.hpp"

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
  double left = 0;
  double right = 0;
  bool has_ramp = false;
};

template <class Around>
Corridor corridor_of(const Box& box, const Around& surfaces, double leftward, double rightward) {
  Corridor corridor{surfaces.room.bounds.left, surfaces.room.bounds.right};
  const Box area{box.left - leftward, box.top, box.right + rightward, box.bottom};
  surfaces.for_each_near(area, [&](const Shape& shape) {
    if (!Around::kPlain && shape.is_ramp()) {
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
  return walk_over_ramps(body, surfaces, dx, false, nullptr) ? std::abs(body.feet.x - from)
                                                             : kNowhere;
}

// The y of the highest surface of each sort under the feet.
struct Tops {
  double any = kNowhere;
  double solid = kNowhere;
  double grippy = kNowhere;
  double fixed = kNowhere;
  double moving = kNowhere;
  int mover = kNoId;

  void add(const Shape& shape, double top) {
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
    const double top = s.top_between(box.left, box.right);
    const bool lets_through = dropping && s.kind == ShapeKind::one_way && !past(top, box.bottom);
    if (!s.is_sunk(box.bottom, top) && !lets_through) {
      tops.add(s, top);
    }
  });
  return tops;
}

}  // namespace

template <class Around>
bool sweep_across(Body& body, const Around& surfaces, double dx, bool on_floor, Path* path) {
  const Corridor corridor =
      corridor_of(body.box(), surfaces, std::max(-dx, 0.0), std::max(dx, 0.0));
  if constexpr (!Around::kPlain) {
    if (corridor.has_ramp) {
      return walk_over_ramps(body, surfaces, dx, on_floor, path);
    }
  }
  const bool stopped = dx > 0 ? advance(body.feet.x, dx, corridor.right - body.size.x / 2)
                              : retreat(body.feet.x, dx, corridor.left + body.size.x / 2);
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
    if (s.kind == ShapeKind::solid && overlap_x(box, s.box) && !past(s.box.bottom, box.top)) {
      ceiling = std::max(ceiling, s.box.bottom);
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
      const Mover& mover = surfaces.room.mover(tops.mover);
      contacts.mover = tops.mover;
      contacts.floor_velocity =
          mover.offset_at(surfaces.clock + 1) - mover.offset_at(surfaces.clock);
    }
  }
}

template <class Around>
int wall_within(const Body& body, const Around& surfaces, double reach) {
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
  return left < right ? -1 : 1;
}

template bool sweep_across(Body&, const Surfaces&, double, bool, Path*);
template bool sweep_up(Body&, const Surfaces&, double);
template void sweep_down(Body&, const Surfaces&, double, bool, Contacts&);
template int wall_within(const Body&, const Surfaces&, double);

template bool sweep_across(Body&, const Nearby&, double, bool, Path*);
template bool sweep_up(Body&, const Nearby&, double);
template void sweep_down(Body&, const Nearby&, double, bool, Contacts&);
template int wall_within(const Body&, const Nearby&, double);

}  // namespace hangtime

#include "sim/mover.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace hangtime {

double Mover::follow(std::span<const Vec2> corners) {
  waypoints.clear();
  Vec2 last;
  double length = 0;
  const auto add = [&](Vec2 corner) {
    // Unlike hypot, sqrt rounds the same way on every system.
    const Vec2 leg = corner - last;
    const double more = std::sqrt(leg.x * leg.x + leg.y * leg.y);
    if (more > kRampTouch) {
      length += more;
      last = corner;
      waypoints.push_back({corner, length});
    }
  };
  std::ranges::for_each(corners, add);
  if (loops) {
    add({});
  }
  travel = loops ? Vec2{} : last;
  if (!waypoints.empty()) {
    waypoints.pop_back();
  }
  for (Waypoint& waypoint : waypoints) {
    waypoint.share /= length;
  }
  return length;
}

Box Mover::area() const {
  Box all = shape.box;
  for_each_leg([&](Vec2 /*from*/, Vec2 to) { all = hull(all, moved(shape.box, to)); });
  return all;
}

[[gnu::noinline]] Vec2 Mover::offset_between_waypoints(double share) const {
  const auto next = std::ranges::lower_bound(waypoints, share, {}, &Waypoint::share);
  const Waypoint from = next == waypoints.begin() ? Waypoint{} : *std::prev(next);
  const Waypoint to = next == waypoints.end() ? Waypoint{travel, 1} : *next;
  return blended(from.offset, to.offset, (share - from.share) / (to.share - from.share));
}

}  // namespace hangtime

#include "sim/triggers.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace hangtime {
namespace {

constexpr double kNever = std::numeric_limits<double>::infinity();

// The body's box before the move, after its x part, and at the end.
struct Path {
  Box start;
  Box corner;
  Box end;
};

// Pixels travelled before the body first overlaps `target`.
double distance_to(const Path& path, const Box& target) {
  if (overlap(hull(path.start, path.corner), target)) {
    return std::max({target.left - path.start.right, path.start.left - target.right, 0.0});
  }
  if (overlap(hull(path.corner, path.end), target)) {
    return std::abs(path.corner.left - path.start.left) +
           std::max({target.top - path.corner.bottom, path.corner.top - target.bottom, 0.0});
  }
  return kNever;
}

void add_harmless(Touches& touches, const Path& path, const Room& room, double hazard_distance) {
  double checkpoint_distance = -1;
  room.triggers.for_each_near(hull(path.start, path.end), [&](const Shape& shape) {
    const double distance = distance_to(path, shape.box);
    if (distance >= hazard_distance) {
      return;
    }
    touches.spring = touches.spring || shape.kind == ShapeKind::spring;
    touches.goal = touches.goal || shape.kind == ShapeKind::goal;
    if (shape.kind == ShapeKind::checkpoint && distance >= checkpoint_distance) {
      checkpoint_distance = distance;
      touches.checkpoint = feet_of(shape.box);
    }
  });
}

}  // namespace

Touches touches_along(const Body& from, Vec2 to, const Room& room) {
  const Path path{from.box(), Body{{to.x, from.feet.y}, from.size}.box(),
                  Body{to, from.size}.box()};
  double hazard_distance = kNever;
  bool harmless_nearby = false;
  room.triggers.for_each_near(hull(path.start, path.end), [&](const Shape& shape) {
    if (shape.kind == ShapeKind::hazard) {
      hazard_distance = std::min(hazard_distance, distance_to(path, shape.box));
    } else {
      harmless_nearby = true;
    }
  });
  Touches touches;
  touches.hazard = hazard_distance != kNever;
  if (harmless_nearby) {
    add_harmless(touches, path, room, hazard_distance);
  }
  return touches;
}

}  // namespace hangtime

#include "sim/triggers.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace hangtime {
namespace {

constexpr double kNever = std::numeric_limits<double>::max();

// The slab test for a swept box: the fractions of a leg between which two boxes overlap. Each call
// of narrow() clips that interval to one axis.
struct Shares {
  double first = 0;
  double last = 1;

  void narrow(double distance, double gap_ahead, double gap_behind) {
    if (distance != 0) {
      first = std::max(first, (distance > 0 ? gap_ahead : -gap_behind) / distance);
      last = std::min(last, (distance > 0 ? -gap_behind : gap_ahead) / distance);
    }
  }
};

// The time of impact: the fraction of the leg at which the body first overlaps `target`, or kNever.
double share_before(const Box& from, const Box& to, const Box& target) {
  if (!overlap(hull(from, to), target)) {
    return kNever;
  }
  Shares shares;
  shares.narrow(to.left - from.left, target.left - from.right, from.left - target.right);
  shares.narrow(to.top - from.top, target.top - from.bottom, from.top - target.bottom);
  return shares.first <= shares.last ? shares.first : kNever;
}

// Where a path first overlaps a box. Times count legs, so 1.5 is halfway along the second leg.
struct Meeting {
  double time = kNever;  // in legs along the path
  Vec2 feet;
};

Meeting first_meeting(const Path& path, Vec2 size, const Box& target) {
  if (overlap(Body{path.at(0), size}.box(), target)) {
    return {0, path.at(0)};
  }
  // A body that stood still has one leg, of no length.
  for (std::size_t leg = 0; leg + 1 < std::max<std::size_t>(path.size(), 2); ++leg) {
    const Vec2 from = path.at(leg);
    const Vec2 to = path.at(std::min(leg + 1, path.size() - 1));
    const double share = share_before(Body{from, size}.box(), Body{to, size}.box(), target);
    if (share != kNever) {
      return {static_cast<double>(leg) + share, blended(from, to, share)};
    }
  }
  return {};
}

struct Hazards {
  double first_time = kNever;  // in legs along the path
  bool among_others = false;   // a harmless trigger may be on the way too
};

Hazards hazards_along(const Path& path, Vec2 size, const Room& room, const Box& area) {
  Hazards hazards;
  room.triggers.for_each_near(area, [&](const Shape& shape) {
    if (!overlap(area, shape.box)) {
      return;
    }
    if (shape.kind == ShapeKind::hazard) {
      hazards.first_time = std::min(hazards.first_time, first_meeting(path, size, shape.box).time);
    } else {
      hazards.among_others = true;
    }
  });
  return hazards;
}

Knock knock_from(const Shape& shape, const Body& body) {
  if (shape.kind != ShapeKind::bumper) {
    return {shape.kind, {shape.kind == ShapeKind::spring_left ? -1.0 : 1.0, 0}};
  }
  const Vec2 away = centre_of(body.box()) - centre_of(shape.box);
  const double length = std::sqrt(away.x * away.x + away.y * away.y);
  return {shape.kind, length > 0 ? away * (1 / length) : Vec2{0, -1}};
}

// Gathers the triggers that are met before the first hazard.
struct TouchCollector {
  Touches& touches;
  Berries& picked;
  int facing = 1;
  using Order = std::array<double, 3>;  // the time, the place along `facing`, and the height
  Order last_checkpoint{-1, 0, 0};
  Order last_knock{-1, 0, 0};

  void add(const Shape& shape, const Body& body, double time) {
    const Order order{time, facing * centre_of(shape.box).x, shape.box.bottom};
    touches.spring = touches.spring || shape.kind == ShapeKind::spring;
    touches.goal = touches.goal || shape.kind == ShapeKind::goal;
    if (shape.kind == ShapeKind::berry) {
      auto berry = picked[static_cast<std::size_t>(shape.id)];
      touches.berry = touches.berry || !berry;
      berry = true;
    } else if (shape.kind == ShapeKind::checkpoint && order >= last_checkpoint) {
      last_checkpoint = order;
      touches.checkpoint = feet_of(shape.box);
    } else if (knocks(shape.kind) && order >= last_knock) {
      last_knock = order;
      touches.knock = knock_from(shape, body);
    }
  }

  static bool knocks(ShapeKind kind) {
    return kind == ShapeKind::bumper || kind == ShapeKind::spring_left ||
           kind == ShapeKind::spring_right;
  }
};

}  // namespace

bool runs_into(const Box& from, const Box& to, const Box& target) {
  return share_before(from, to, target) != kNever;
}

[[gnu::noinline]] Touches touches_along(const Path& path, Vec2 body_size, int facing,
                                        const Room& room, bool may_hurt, Berries& picked) {
  const Box area = path.area_swept(body_size);
  const Hazards hazards =
      may_hurt ? hazards_along(path, body_size, room, area) : Hazards{kNever, true};
  Touches touches;
  touches.hazard = hazards.first_time != kNever;
  if (hazards.among_others) {
    TouchCollector collector{touches, picked, facing};
    room.triggers.for_each_near(area, [&](const Shape& shape) {
      const Meeting met =
          overlap(area, shape.box) ? first_meeting(path, body_size, shape.box) : Meeting{};
      if (met.time < hazards.first_time) {
        collector.add(shape, {met.feet, body_size}, met.time);
      }
    });
  }
  return touches;
}

}  // namespace hangtime

#include "analysis/proof/zones.hpp"

#include <algorithm>
#include <cmath>

#include "sim/free_place.hpp"

namespace hangtime::proving {
namespace {

constexpr std::size_t kMostZones = 8'192;
constexpr double kWidestLook = 32;       // tiles round a trigger
constexpr int kMoversThatFillAPath = 4;  // with their pushes in one step
constexpr double kFastestEasing = 1.5;   // times the mean speed

Box widened(const Box& box, Vec2 margin) {
  return {box.left - margin.x, box.top - margin.y, box.right + margin.x, box.bottom + margin.y};
}

Vec2 top_speed_of(const Mover& mover) {
  Vec2 most;
  const auto offer = [&](Vec2 distance, double frames) {
    most = {std::max(most.x, std::abs(distance.x) / frames),
            std::max(most.y, std::abs(distance.y) / frames)};
  };
  const double frames = mover.frames / (mover.steady ? 1 : kFastestEasing);
  Waypoint from;
  for (const Waypoint& to : mover.waypoints) {
    offer(to.offset - from.offset, frames * (to.share - from.share));
    from = to;
  }
  offer(mover.travel - from.offset, frames * (1 - from.share));
  offer(mover.loops ? mover.travel : Vec2{}, 1);  // a loop that isn't closed jumps back
  return most;
}

// Triggers are tested along a Path, which cuts corners after a stomp, and when ramps or movers give
// it more turns than it holds. Returns how far from the body's true way that can set one off.
Vec2 shortcut_near(const Box& feet, const Room& room, const Physics& physics,
                   const FlightLimits& limits) {
  if (!limits.slopes && !limits.movers && !limits.creatures) {
    return {};
  }
  const Vec2 stride = limits.stride;
  // Either axis will do, but a stomp may lift the body by far more than a stride.
  const Vec2 least =
      limits.creatures || stride.x < stride.y ? Vec2{stride.x, 0} : Vec2{0, stride.y};
  if (std::max(stride.x, stride.y) > kWidestLook * room.tile_size) {
    return least;
  }
  const Box area =
      widened(feet, stride + Vec2{physics.body_width + kDoubt, physics.body_height + kDoubt});
  bool cuts = false;
  std::vector<int> movers;
  room.grid.for_each_near(area, [&](const Shape& shape) {
    if (cuts || !touch(area, shape.box)) {
      return;
    }
    if (shape.kind == ShapeKind::track && std::ranges::count(movers, shape.id) == 0) {
      movers.push_back(shape.id);
    }
    cuts = (shape.is_sloped() && limits.slopes) || std::ssize(movers) >= kMoversThatFillAPath ||
           (shape.kind == ShapeKind::patrol && limits.creatures);
  });
  return cuts ? least : Vec2{};
}

std::optional<Feature> feature_of(ShapeKind trigger) {
  switch (trigger) {
    case ShapeKind::spring:
      return Feature::spring;
    case ShapeKind::spring_left:
    case ShapeKind::spring_right:
      return Feature::side_spring;
    case ShapeKind::bumper:
      return Feature::bumper;
    case ShapeKind::checkpoint:
      return Feature::checkpoint;
    default:
      return std::nullopt;
  }
}

// A mover is taken to be everywhere on its track at once, and never in the way.
Zone zone_of_mover(const Mover& mover, const Physics& physics, const FlightLimits& limits) {
  const Vec2 speed = top_speed_of(mover);
  const double margin = physics.crush_nudge + kDoubt;
  const double beside = std::max(physics.corner_correction, limits.wall_reach);
  Box feet = widened(feet_touching(mover.area(), physics), {margin + beside + speed.x, margin});
  feet.bottom += limits.lift + speed.y;
  return {Feature::mover, feet, speed};
}

// A stomp lifts the feet onto the creature's back, from wherever the step ended.
Zone zone_of_creature(const Mover& creature, const Physics& physics, const FlightLimits& limits) {
  const Vec2 margin = limits.stride + top_speed_of(creature);
  Box feet = widened(feet_touching(creature.area(), physics), {margin.x + kDoubt, kDoubt});
  feet.bottom += margin.y;
  return {Feature::creature, feet};
}

// The top of the highest thing that may be in the way of `box`.
std::optional<double> top_of_obstacles(const Room& room, const Box& box) {
  std::optional<double> top;
  room.grid.for_each_near(box, [&](const Shape& shape) {
    const ShapeKind kind =
        shape.kind == ShapeKind::track ? room.mover(shape.id).shape.kind : shape.kind;
    if (kind == ShapeKind::solid && overlap(box, shape.box)) {
      top = std::min(top.value_or(kEndless), shape.box.top);
    }
  });
  return top;
}

}  // namespace

std::optional<std::vector<Zone>> zones_of(const Room& room, const Physics& physics,
                                          const FlightLimits& limits, std::span<const Box> goals) {
  std::vector<Zone> zones;
  const auto add_trigger = [&](Feature feature, const Box& box) {
    if (zones.size() <= kMostZones) {
      const Box feet = grown(feet_touching(box, physics), kDoubt);
      zones.push_back(
          {feature, widened(feet, shortcut_near(feet, room, physics, limits)), feet_of(box)});
    }
  };
  for (const Box& goal : goals) {
    add_trigger(Feature::goal, goal);
  }
  for (const Shape& shape : room.triggers.shapes()) {
    if (const auto feature = feature_of(shape.kind)) {
      add_trigger(*feature, shape.box);
    }
  }
  for (const Mover& mover : room.movers) {
    zones.push_back(zone_of_mover(mover, physics, limits));
  }
  for (const Mover& creature : room.creatures) {
    if (!creature.spiky) {
      zones.push_back(zone_of_creature(creature, physics, limits));
    }
  }
  return zones.size() <= kMostZones ? std::optional(std::move(zones)) : std::nullopt;
}

Box feet_after_respawn(const Room& room, const Physics& physics, Vec2 point) {
  const Vec2 size{physics.body_width, physics.body_height};
  if (room.movers.empty()) {
    const Vec2 feet = nearest_free_place({point, size}, {room, 0});
    return box_at(feet, {});
  }
  // Where a body is pushed out of a solid depends on the movers at that time. It goes no further
  // than to the first place above that is always free.
  const double half = std::min(size.x, size_of(room.bounds).x) / 2;
  const Vec2 feet{std::min(std::max(point.x, room.bounds.left + half), room.bounds.right - half),
                  point.y};
  Body above{feet, size};
  while (const auto top = top_of_obstacles(room, above.box())) {
    above.feet.y = *top;
  }
  return grown(box_at(feet, {}), feet.y - above.feet.y);
}

}  // namespace hangtime::proving

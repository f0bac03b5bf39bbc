// A moving platform or a creature. Its place depends on the clock alone, so a world need not store
// it.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sim/shape.hpp"

namespace hangtime {

// A corner on a mover's way.
struct Waypoint {
  Vec2 offset;       // px from the start
  double share = 0;  // how far along the way it lies: above 0 and below 1
};

// A mover travels out and back for ever, in a straight line unless it has waypoints.
struct Mover {
  Shape shape;     // a solid, one-way or (for a creature) hazard box, at the start of its travel
  Vec2 travel;     // px to the far end
  int frames = 1;  // steps that one way takes
  int phase = 0;   // steps into the round trip when the clock is 0
  bool steady = false;  // moves at constant speed, instead of easing at each end
  bool loops = false;   // its way ends at the start, so it goes round instead of turning back
  bool spiky = false;   // a creature that hurts from above too, as a saw does
  std::vector<Waypoint> waypoints{};
  int group = kNoId;  // movers with the same group are the boxes of one platform

  // Lays its way through `corners`, which are px from the start. The last is the far end, unless it
  // loops. Returns the way's length in px.
  double follow(std::span<const Vec2> corners);

  [[nodiscard]] std::int64_t round_trip() const { return std::int64_t{loops ? 1 : 2} * frames; }

  [[nodiscard]] Vec2 offset_at(std::int64_t clock) const {
    const std::int64_t steps = (clock + phase) % round_trip();
    const double time =
        static_cast<double>(std::min(steps, std::int64_t{2} * frames - steps)) / frames;
    return offset_along(steady ? time : time * time * (3 - 2 * time));
  }

  // `share` runs from 0 at the start of its way to 1 at the end.
  [[nodiscard]] Vec2 offset_along(double share) const {
    return waypoints.empty() ? travel * share : offset_between_waypoints(share);
  }

  // The px that it goes in the step that begins at `clock`.
  [[nodiscard]] Vec2 velocity_at(std::int64_t clock) const {
    return offset_at(clock + 1) - offset_at(clock);
  }

  [[nodiscard]] Shape at(std::int64_t clock) const {
    Shape placed = shape;
    placed.box = moved(shape.box, offset_at(clock));
    return placed;
  }

  // Visits the two ends of each straight part of its way, as px from the start.
  template <class Visit>
  void for_each_leg(Visit visit) const {
    Vec2 from;
    for (const Waypoint& waypoint : waypoints) {
      visit(from, waypoint.offset);
      from = waypoint.offset;
    }
    visit(from, travel);
  }

  // The box that holds it all along its way.
  [[nodiscard]] Box area() const;

  [[nodiscard]] Vec2 offset_between_waypoints(double share) const;
};

}  // namespace hangtime

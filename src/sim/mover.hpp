// A moving platform or a creature. Its place depends on the clock alone, so a world need not store
// it.
#pragma once

#include <cstdint>

#include "sim/shape.hpp"

namespace hangtime {

// A mover travels out and back along a straight line for ever.
struct Mover {
  Shape shape;     // a solid, one-way or (for a creature) hazard box, at the start of its travel
  Vec2 travel;     // px to the far end
  int frames = 1;  // steps that one way takes
  int phase = 0;   // steps into the round trip when the clock is 0
  bool steady = false;  // moves at constant speed, instead of easing at each end

  [[nodiscard]] Vec2 offset_at(std::int64_t clock) const {
    const std::int64_t round_trip = std::int64_t{2} * frames;
    const std::int64_t steps = (clock + phase) % round_trip;
    const double time = static_cast<double>(std::min(steps, round_trip - steps)) / frames;
    return travel * (steady ? time : time * time * (3 - 2 * time));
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
};

}  // namespace hangtime

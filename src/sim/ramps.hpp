// The sideways sweep for places with ramps. The body's box rests on a ramp by a bottom corner.
#pragma once

#include "sim/path.hpp"
#include "sim/surfaces.hpp"

namespace hangtime {

// How a sideways move treats ramps.
struct Gait {
  bool on_floor = false;  // the body follows the ground downhill
  double max_slope = 0;   // a steeper ramp is a wall going up, and a drop going down; 0 is no limit

  [[nodiscard]] bool is_too_steep(double slope) const {
    return max_slope != 0 && past(std::abs(slope), max_slope);
  }
};

// Works as sweep_across does. It follows the ground one straight leg at a time, so it is exact at
// any speed and slope.
bool walk_over_ramps(Body& body, const Surfaces& surfaces, double dx, Gait gait, Path* path);

}  // namespace hangtime

// What a tuning amounts to, found by running the real step on an endless flat floor.
#pragma once

#include <optional>

#include "sim/tuning.hpp"

namespace hangtime {

// A trial that is still going after this many steps (ten minutes) is given up.
constexpr int kMostTrialSteps = 10 * 60 * kStepsPerSecond;

// In the tuning's pixels. A figure is empty when its trial was given up.
struct Measurements {
  std::optional<double> jump_height;       // jump held throughout
  std::optional<double> short_hop_height;  // jump held for one step
  std::optional<int> air_frames;           // of the held jump, take-off and landing counted
  std::optional<double> jump_distance;     // of a held jump at top speed
  std::optional<int> frames_to_top_speed;  // from rest
  std::optional<double> stop_distance;     // from top speed, with no direction held
};

Measurements measure(const Tuning& tuning);

}  // namespace hangtime

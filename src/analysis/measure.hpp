// Measures a tuning's jump heights, distances and times, by running the real step on an endless
// flat floor.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "analysis/trials.hpp"
#include "sim/parameters.hpp"

namespace hangtime {

// Lengths are in the tuning's pixels, and times are in steps. A figure is empty when its trial was
// given up. docs/command-line.md defines each figure.
struct Measurements {
  using Figure = std::optional<double>;

  Figure jump_height;
  Figure frames_to_apex;
  Figure short_hop_height;
  Figure air_frames;
  Figure run_jump_height;
  Figure jump_distance;
  Figure highest_ledge;
  Figure highest_ledge_with_moves;
  Figure widest_gap;
  Figure widest_gap_with_coyote;
  Figure widest_gap_with_moves;
  Figure frames_to_top_speed;
  Figure stop_distance;
  Figure turn_distance;
};

Measurements measure(const Movement& movement);

// Describes one figure. The panel and `hangtime measure` both read this table.
struct Outcome {
  std::string_view key;
  std::string_view label;
  std::string_view group;
  Measurements::Figure Measurements::*figure;
  Dimension dimension = Dimension::length;  // or frames
  bool needs_top_speed = false;
  std::string_view never;  // the reason to show when the figure is empty
  std::string_view help;
};

std::span<const Outcome> outcomes();
const Outcome& outcome_of(Measurements::Figure Measurements::*figure);

// The reason that a figure is empty, such as "never lands".
std::string_view why_empty(const Outcome& outcome, const Measurements& measurements);

}  // namespace hangtime

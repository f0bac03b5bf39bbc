// Measures a tuning's jump heights, distances and times, by running the real step on an endless
// flat floor, or at a lone ledge, wall, slope or creature.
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

  // The figures of an optional move are measured only while its flag here is set.
  bool has_sprint = false;
  bool has_glide = false;
  bool has_ledge_grab = false;
  bool has_wall_climb = false;
  bool has_slopes = false;
  bool has_stomp = false;

  Figure sprint_top_speed;
  Figure frames_to_sprint_speed;
  Figure sprint_jump_distance;
  Figure glide_distance;
  Figure highest_ledge_with_grab;
  Figure wall_climb_height;
  Figure uphill_speed;
  Figure downhill_speed;
  Figure stomp_height;
  Figure stomp_held_height;
};

// A stomp has no switch. It is measured if there are creatures to land on, or its speeds are tuned.
Measurements measure(const Movement& movement, bool with_creatures = false);

// Describes one figure. The panel and `hangtime measure` both read this table.
struct Outcome {
  std::string_view key;
  std::string_view label;
  std::string_view group;
  Measurements::Figure Measurements::*figure;
  Dimension dimension = Dimension::length;  // or frames, or speed
  bool needs_top_speed = false;
  std::string_view never;  // the reason to show when the figure is empty
  std::string_view help;
  bool Measurements::*move = nullptr;  // the flag of the optional move that it belongs to

  [[nodiscard]] bool is_in(const Measurements& measurements) const {
    return move == nullptr || measurements.*move;
  }
};

std::span<const Outcome> outcomes();
const Outcome& outcome_of(Measurements::Figure Measurements::*figure);

// The reason that a figure is empty, such as "never lands".
std::string_view why_empty(const Outcome& outcome, const Measurements& measurements);

}  // namespace hangtime

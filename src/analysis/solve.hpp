// Finds the parameters that give target outcomes, such as a jump height, by searching over runs of
// the real step.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>

#include "sim/tuning.hpp"

namespace hangtime {

constexpr int kMostTargetFrames = 600;
constexpr double kLeastTargetHeight = 0.01;    // px
constexpr double kMostTargetLength = 100'000;  // px

// Lengths are in the tuning's pixels, and all values must be within the limits above. Targets are
// met in this order. A jump that is given only a height keeps its time, and the other way round.
struct Targets {
  std::optional<double> jump_height{};       // sets jump_speed and grav
  std::optional<int> frames_to_apex{};       // sets jump_speed and grav
  std::optional<double> short_hop_height{};  // sets jump_cut, or another key that cuts a jump
  std::optional<int> frames_to_top_speed{};  // sets accel
  std::optional<double> stop_distance{};     // sets friction
  // Give at most one of these two. Either sets max_speed, before the run is shaped.
  std::optional<double> jump_distance{};
  std::optional<double> widest_gap{};

  bool operator==(const Targets&) const = default;
};

// Why a target cannot be met.
struct Refusal {
  enum class Cause : std::uint8_t {
    no_apex,         // the current jump can't supply the missing height or time
    hold_time,       // jump_hold_frames is longer than the target time
    rise_cap,        // max_rise keeps the jump too low
    apex_zone,       // apex_speed allows no jump of that shape
    limits,          // a parameter would have to pass its limits
    hop_above_jump,  // `bound` is the held jump's height
    hop_below_step,  // `bound` is the lowest hop
    instant_run,
    no_top_speed,
    no_landing,
    too_short,  // `bound` is the least distance that any top speed gives
  };

  Cause cause = Cause::limits;
  std::string_view outcome;  // the key of the outcome that was refused
  double bound = 0;          // px
};

// Lengths come out at most 0.001 px over their targets and times come out exactly, using values
// with as few decimals as possible. No other key changes, and a target that is already met changes
// nothing.
std::variant<Tuning, Refusal> solve(Tuning tuning, const Targets& targets);

}  // namespace hangtime

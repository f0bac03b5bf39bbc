// Finds the parameters that give a wished-for outcome, by searching over runs of the real step.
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

// In the tuning's pixels, and within the limits above. Wishes are met in this order. A jump that
// is given only a height keeps its time, and the other way round.
struct Targets {
  std::optional<double> jump_height{};       // sets jump_speed and grav
  std::optional<int> frames_to_apex{};       // likewise
  std::optional<double> short_hop_height{};  // sets jump_cut, or another key that cuts a jump
  std::optional<int> frames_to_top_speed{};  // sets accel
  std::optional<double> stop_distance{};     // sets friction

  bool operator==(const Targets&) const = default;
};

struct Refusal {
  enum class Cause : std::uint8_t {
    no_apex,         // half of a jump was wished, and the present jump can't give the other half
    hold_time,       // outlasts the wished time
    rise_cap,        // keeps the jump lower
    apex_zone,       // leaves no jump of that shape
    limits,          // of the parameters that it would set
    hop_above_jump,  // `bound` is the held jump's height
    hop_below_step,  // `bound` is the lowest hop
    instant_run,
    no_top_speed,
  };

  Cause cause = Cause::limits;
  std::string_view outcome;  // its key
  double bound = 0;          // px
};

// Lengths come out at most 0.001 px over and times exactly, from numbers with as few digits as will
// do. No other key changes, and a wish that already holds changes nothing.
std::variant<Tuning, Refusal> solve(Tuning tuning, const Targets& targets);

}  // namespace hangtime

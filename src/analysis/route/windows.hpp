// How much earlier or later each press of a route could come. docs/route-check.md defines it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "analysis/route/problem.hpp"

namespace hangtime::routing {

// A window is followed this far each way, in steps.
constexpr int kWidestLeeway = 15;

enum class Manoeuvre : std::uint8_t { jump, wall_jump, air_jump, dash };

struct PressWindow {
  Manoeuvre move = Manoeuvre::jump;
  std::size_t frame = 0;  // of the press, from 1 as in a trace
  Vec2 feet;              // before it
  int early = 0;          // steps by which it may come sooner
  int late = 0;

  [[nodiscard]] int frames() const { return early + 1 + late; }
  [[nodiscard]] bool may_be_wider() const {
    return early == kWidestLeeway || late == kWidestLeeway;
  }

  bool operator==(const PressWindow&) const = default;
};

// For each jump and dash, in order.
std::vector<PressWindow> windows_of(Problem& problem, const PlayerState& start,
                                    const ButtonSequence& presses);

// The narrowest in the flight with which `presses` ends, in frames, or `enough` if none is less.
int tightest_in_last_flight(Problem& problem, const PlayerState& start,
                            const ButtonSequence& presses, int enough);

// The frames by which each window is less than `enough`, squared and summed. It stops counting once
// that is past `most`.
int strain_of(Problem& problem, const PlayerState& start, const ButtonSequence& presses, int enough,
              int most = std::numeric_limits<int>::max());

}  // namespace hangtime::routing

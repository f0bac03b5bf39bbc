// Measures press windows: how much earlier or later each jump or dash of a route could be pressed
// and still work. docs/route-check.md has the exact definition.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "analysis/route/problem.hpp"

namespace hangtime::routing {

// A press is moved by at most this many steps in each direction.
constexpr int kWidestLeeway = 15;
constexpr int kWidestWindow = 2 * kWidestLeeway + 1;  // frames

enum class Manoeuvre : std::uint8_t { jump, wall_jump, air_jump, dash };

struct PressWindow {
  Manoeuvre move = Manoeuvre::jump;
  std::size_t frame = 0;  // of the press, counted from 1 as in a trace
  Vec2 feet;              // just before the press
  int early = 0;          // steps by which the press may come sooner
  int late = 0;

  [[nodiscard]] int frames() const { return early + 1 + late; }
  [[nodiscard]] bool may_be_wider() const {
    return early == kWidestLeeway || late == kWidestLeeway;
  }

  bool operator==(const PressWindow&) const = default;
};

// The window of each jump and dash, in order.
std::vector<PressWindow> windows_of(Problem& problem, const PlayerState& start,
                                    const ButtonSequence& presses);

// The narrowest window in the last flight of `presses`, in frames, capped at `enough`.
int tightest_in_last_flight(Problem& problem, const PlayerState& start,
                            const ButtonSequence& presses, int enough);

// Scores how hard `presses` are: the frames by which each window falls short of `enough`, squared
// and summed. To save work, it stops adding once the sum passes `most`. Jumps and dashes in
// the `first` steps don't count.
int tightness_of(Problem& problem, const PlayerState& start, const ButtonSequence& presses,
                 int enough, int most = std::numeric_limits<int>::max(), std::size_t first = 0);

}  // namespace hangtime::routing

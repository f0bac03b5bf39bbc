// One flight of a route with its run-up: the unit whose windows are judged and widened.
#pragma once

#include <cstddef>
#include <span>

#include "analysis/route/tree.hpp"

namespace hangtime::routing {

// The windows of a flight depend on the input just before it, so some of that is kept, as context.
struct Flight {
  NodeId root = 0;
  ButtonSequence lead_in;  // from the node `root` to `tail.start`
  Tail tail;               // the context, then the run-up and the flight to its landing
  std::size_t first = 0;   // the step of `tail` on which the run-up begins

  // As tightness_of() in windows.hpp, for the presses after the context.
  [[nodiscard]] int tightness(Problem& problem, int enough, int most) const;

  // Every press from the node `root` to the landing.
  [[nodiscard]] ButtonSequence presses_from_root() const;
};

// Whether the step from `before` to `after` ends a flight.
inline bool is_landing(const World& before, const World& after) {
  return (!has_footing(before) && has_footing(after)) || (!has_hold(before) && has_hold(after));
}

// A flight whose run-up begins at `node`, and that plays `presses` from there.
Flight flight_on_from(Problem& problem, const Tree& tree, NodeId node,
                      std::span<const Buttons> presses);

// The flight that ends at `node`. Its run-up begins at the landing before, or about two seconds
// before the take-off if that is later.
Flight flight_to(Problem& problem, const Tree& tree, NodeId node);

}  // namespace hangtime::routing

// Finds the jump that a stuck search is missing: a real flight from a place that it reached toward
// one that would lead on to the goal (leads.hpp), improved by hill climbing until it gets no
// nearer.
#pragma once

#include <cmath>
#include <optional>
#include <vector>

#include "analysis/route/discoveries.hpp"
#include "analysis/route/tree.hpp"

namespace hangtime::routing {

struct Shortfall {
  ButtonSequence presses;  // from the start, to the step on which the body comes nearest
  // The flight, from the last step with footing to a little after the nearest one.
  std::vector<Body> flight;
  Body nearest;
  ShapeKind target = ShapeKind::goal;  // a floor is `one_way`, and a moving platform is `track`
  Vec2 to;                             // the point of the target that the body had to get to
  Vec2 from;                           // the point of the body that had to get there

  // What is missing, in px.
  [[nodiscard]] double across() const { return std::abs(to.x - from.x); }
  [[nodiscard]] double up() const { return from.y - to.y; }
};

// Returns nothing if no jump is to blame, as when a wall is in the way. It also returns nothing if
// the best jump works, which means that the search had not finished.
std::optional<Shortfall> find_shortfall(Problem& problem, const Measurements& measured,
                                        const Tree& tree, const Reached& reached);

}  // namespace hangtime::routing

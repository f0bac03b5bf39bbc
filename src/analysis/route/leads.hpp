// For a search that is stuck, guesses which of the places that it has not reached would lead on to
// the goal. It works back from the goal, and joins floors by a rough model of a jump. The guesses
// only say where to try real jumps (shortfall.hpp), so no figure that is shown comes from them.
#pragma once

#include <vector>

#include "analysis/route/discoveries.hpp"
#include "analysis/route/tree.hpp"

namespace hangtime::routing {

struct Lead {
  Shape target;       // a patch, a mover's track, a ladder, a spring, a bumper or a goal
  Vec2 from;          // a reached place to jump from
  Vec2 to;            // the part of the target that is nearest to it
  double lack = 0;    // px by which that jump falls short; below 0 if it has some to spare
  double beyond = 0;  // px by which the jumps after it fall short, in all
};

// The few best leads, with the least `lack + beyond` first. There are none if no open way joins a
// goal to anything that has been reached.
std::vector<Lead> leads_from(const Problem& problem, const Measurements& measured, const Tree& tree,
                             const Reached& reached);

}  // namespace hangtime::routing

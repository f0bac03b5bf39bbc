// The import rules that guess the goal of a level in which nothing is plainly called that.
#pragma once

#include <span>

#include "levels/import/candidate.hpp"

namespace hangtime {

// Ranks what may be meant as the goal. If there is no goal and `may_guess`, the likeliest becomes
// one, unless even that is a long shot. The user's choices must have been applied.
void decide_goal(const MapDescription& map, std::span<Candidate> candidates, bool may_guess);

}  // namespace hangtime

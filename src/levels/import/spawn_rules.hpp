// The import rules that find where the player starts.
#pragma once

#include <span>

#include "levels/import/candidate.hpp"

namespace hangtime {

// Gives the spawn role to the likeliest undecided candidate, if any is likely at all.
void decide_spawn(const MapDescription& map, std::span<Candidate> candidates);

}  // namespace hangtime

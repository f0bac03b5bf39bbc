// The import rules for hazards, pickups and the other roles that a name can give, and for collision
// that an engine states.
#pragma once

#include <span>

#include "levels/import/candidate.hpp"

namespace hangtime {

// Gives a role to each undecided candidate whose tags or stated collision call for one.
void decide_specials(const MapDescription& map, std::span<Candidate> candidates);

}  // namespace hangtime

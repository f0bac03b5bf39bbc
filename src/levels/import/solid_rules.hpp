// The import rules that decide what is solid. Strong evidence, such as a collision layer, turns off
// weaker rules, such as guessing from layer names.
#pragma once

#include <span>

#include "levels/import/candidate.hpp"

namespace hangtime {

// Gives the solid role to the candidates that qualify, among those that are still scenery. A
// candidate that is explicitly non-solid gets the reason in Piece::why.
void decide_solids(const MapDescription& map, std::span<Candidate> candidates);

}  // namespace hangtime

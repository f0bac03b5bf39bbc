// The import rules that tell paths from ground, and tie each to the thing that follows it.
#pragma once

#include <span>

#include "levels/import/candidate.hpp"

namespace hangtime {

// Rules out the objects that only draw a path, and fills Piece::travel and Piece::body.
void decide_paths(const MapDescription& map, std::span<Candidate> candidates);

}  // namespace hangtime

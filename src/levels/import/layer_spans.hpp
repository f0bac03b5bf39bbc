// Tells a layer that only shows the solid parts of a map from one that adds to them.
#pragma once

#include <set>

#include "levels/import/solid_claims.hpp"

namespace hangtime {

using LayerSet = std::set<const MapLayer*>;

// Those that have something solid above, below or on at least half of their width.
LayerSet layers_under_solids(std::span<const Candidate> candidates);

}  // namespace hangtime

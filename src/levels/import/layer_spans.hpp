// Tells layers that are only art for existing collision from layers that add ground of their own.
#pragma once

#include <set>

#include "levels/import/solid_rules.hpp"

namespace hangtime {

using LayerSet = std::set<const MapLayer*>;

// Returns the layers that have something solid along at least half of their width. Only x ranges
// are compared, so the solid may be above, below or on the layer's contents.
LayerSet layers_under_solids(std::span<const Candidate> candidates);

}  // namespace hangtime

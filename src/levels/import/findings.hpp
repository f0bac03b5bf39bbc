// Puts into words what the rules made of a map.
#pragma once

#include <span>

#include "levels/import/imported_map.hpp"
#include "levels/import/rules.hpp"

namespace hangtime {

std::vector<MapPart> parts_of(const MapDescription& map, std::span<const Piece> pieces);

// Pieces of a layer that have the same role for the same reason make one finding.
std::vector<Finding> findings_of(const MapDescription& map, std::span<const Piece> pieces);

// "solid: layer Platforms, by its name", and without the role for scenery.
std::string text_of(const Finding& finding);

}  // namespace hangtime

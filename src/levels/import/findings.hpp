// Explains to the user which role the import rules gave to each part of a map, and why.
#pragma once

#include <span>

#include "levels/import/imported_map.hpp"
#include "levels/import/rules.hpp"

namespace hangtime {

std::vector<MapPart> parts_of(const MapDescription& map, std::span<const Piece> pieces);

// Pieces of a layer that have the same role for the same reason make one finding.
std::vector<Finding> findings_of(const MapDescription& map, std::span<const Piece> pieces);

// Formats a finding as "solid: layer Platforms, by its name". The role is omitted for scenery.
std::string text_of(const Finding& finding);

}  // namespace hangtime

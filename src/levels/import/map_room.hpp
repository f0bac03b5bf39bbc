// Builds a playable level from a MapDescription and the user's import choices.
#pragma once

#include "levels/import/imported_map.hpp"
#include "levels/level.hpp"

namespace hangtime {

// `imported` must have its map and choices set. This fills in its findings and other results, and
// the level keeps it. Error messages start with `where`.
Level level_from(std::shared_ptr<ImportedMap> imported, std::string_view where);

// Returns the bounding box of all the map's areas, in the map's coordinates.
Box extent_of(const MapDescription& map);

}  // namespace hangtime

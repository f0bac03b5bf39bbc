// Makes a level out of a map's description and the user's choices.
#pragma once

#include "levels/import/imported_map.hpp"
#include "levels/level.hpp"

namespace hangtime {

// Fills in the rest of `imported`, and hands it to the level. `where` begins a message.
Level level_from(std::shared_ptr<ImportedMap> imported, std::string_view where);

// All its areas, in the map's coordinates.
Box extent_of(const MapDescription& map);

}  // namespace hangtime

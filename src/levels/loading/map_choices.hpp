// Makes a level from a map, with the user's choices and flags applied.
#pragma once

#include <string_view>

#include "levels/import/imported_map.hpp"
#include "levels/level.hpp"

namespace hangtime {

// Imports a map. `flags` override `choices`, and the result is kept in ImportedMap::choices. A flag
// that names a missing layer or level is an error, but a stale choice only gets a note.
Level map_level_from(const fs::path& path, std::string_view text, MapChoices choices,
                     const MapFlags& flags = {}, const Warnings& notes = {});
Level read_map_level(const fs::path& path, MapChoices choices);

// Throws UserError if nothing in an imported level is solid. The message lists the layers that
// --solid can choose from.
void require_ground(const Level& level);

}  // namespace hangtime

// Makes a level from a map, with the user's choices and flags applied.
#pragma once

#include <string_view>

#include "levels/import/imported_map.hpp"
#include "levels/level.hpp"

namespace hangtime {

// Imports a map. `flags` override the user's own `choices`, which override the project's, and the
// result is kept in ImportedMap::choices. A flag that names a missing thing or level is an error,
// but a stale choice only gets a note.
Level map_level_from(const fs::path& path, std::string_view text, MapChoices choices,
                     const MapFlags& flags = {}, const Warnings& notes = {},
                     ProjectChoices project = {});
// Imports a map with just these choices, as a replay needs.
Level read_map_level(const fs::path& path, MapChoices choices);

// Returns the choices that hold but are not in the project's file.
MapChoices own_choices_of(const ImportedMap& imported);

// Imports an open map again, with its project's file as that is now and these `own` choices.
Level reread_map_level(const Level& old, const MapChoices& own);

// Throws UserError if nothing in an imported level is solid. The message lists the layers that
// --solid can choose from.
void require_ground(const Level& level);

}  // namespace hangtime

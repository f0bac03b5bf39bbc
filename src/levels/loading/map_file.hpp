// Opens a Tiled or LDtk file as a level. Nothing here writes to it.
#pragma once

#include <string_view>

#include "levels/import/imported_map.hpp"
#include "levels/level.hpp"

namespace hangtime {

// .tmx, .tmj, .ldtk or .ldtkl
bool has_a_map_ending(const fs::path& path);

// Reads a level of any kind. One that ends in .txt is held to a text room's limit.
std::string read_level_text(const fs::path& path);

// By its ending, or else by how its text opens. JSON of any other kind counts too.
bool looks_like_a_map(const fs::path& path, std::string_view text);

// Whether a text that opens as JSON is an editor's, and no file of Hangtime's own.
bool is_map_json(std::string_view text, std::string_view source);

// `flags` are applied over `choices`, and ImportedMap::choices holds the outcome. A flag that
// names nothing is an error, and a choice that does gets a note.
Level map_level_from(const fs::path& path, std::string_view text, MapChoices choices,
                     const MapFlags& flags = {}, const Warnings& notes = {});
Level read_map_level(const fs::path& path, MapChoices choices);

// Throws if the user has yet to say what is solid, with the layers and the flag to do it.
void require_ground(const Level& level);

// Whether this is the level's own file, or a tileset, a template or an image that it names.
bool is_made_from(const Level& level, const fs::path& path);

}  // namespace hangtime

// Tells the files of editors and engines apart. They are only read, never written.
#pragma once

#include <string_view>

#include "levels/import/imported_map.hpp"
#include "levels/level.hpp"
#include "levels/loading/map_choices.hpp"

namespace hangtime {

// Returns true if the name is that of a map, a scene, a room or an engine's project. Every
// GameMaker resource ends in .yy, so one counts only in a rooms folder.
bool has_a_map_ending(const fs::path& path);

// Returns true for a Godot scene or resource.
bool is_godot_file(const fs::path& path, std::string_view text);

// Throws UserError, which says what to open instead, for a file that is easily taken for a level.
void refuse_other_formats(const fs::path& path);

// Reads a level file of any format. A .txt file gets the smaller size limit of a text room.
std::string read_level_text(const fs::path& path);

// Tells a map from a text room by the extension or the start of the text. Any JSON counts as a map.
bool looks_like_a_map(const fs::path& path, std::string_view text);

// Returns true if the JSON comes from an editor or an engine, and is not one of Hangtime's files.
bool is_map_json(std::string_view text, std::string_view source);

// Returns true if `path` is the level's file, or a tileset, template or image that the level uses.
bool is_made_from(const Level& level, const fs::path& path);

}  // namespace hangtime

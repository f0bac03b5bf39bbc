// Parses text rooms, in which each character is a tile. docs/formats.md describes the format.
#pragma once

#include <string_view>

#include "base/files.hpp"
#include "levels/level.hpp"

namespace hangtime {

// `source` names the text in messages.
Level parse_text_room(std::string_view text, std::string_view source);
// Like parse_text_room, but also records the path and text. The title defaults to the file's name.
Level text_room_from(const fs::path& path, std::string_view text);
// The same, for a room that has no file. `title` is used if the room gives itself none.
Level text_room_without_file(std::string_view text, std::string_view title);

// Returns the tile's character in a text room, or '.' if it has no fixed character.
char letter_of(Tile tile);
// The reverse, for a character in upper case. Any other is an empty tile.
Tile tile_of_letter(char letter);

}  // namespace hangtime

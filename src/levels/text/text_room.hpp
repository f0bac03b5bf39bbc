// The text room: one character a tile. docs/formats.md describes it.
#pragma once

#include <string_view>

#include "base/files.hpp"
#include "levels/level.hpp"

namespace hangtime {

// `source` names the text in messages.
Level parse_text_room(std::string_view text, std::string_view source);
// This also notes where it came from, and gives it the file's name if it has no title.
Level text_room_from(const fs::path& path, std::string_view text);

// A dot for one that has no letter of its own.
char letter_of(Tile tile);

}  // namespace hangtime

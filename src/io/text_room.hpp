// The text room: one character a tile. docs/formats.md describes it.
#pragma once

#include <string_view>

#include "io/files.hpp"
#include "io/level.hpp"

namespace hangtime {

// `source` names the text in messages.
Level parse_text_room(std::string_view text, std::string_view source);
Level read_text_room(const fs::path& path);

}  // namespace hangtime

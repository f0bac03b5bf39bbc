// Reads and writes replay files. docs/formats.md describes the format.
#pragma once

#include <string>
#include <string_view>

#include "formats/replay.hpp"

namespace hangtime {

// `path` is the replay's own path. The level's path is stored relative to it, so that the two files
// can be moved together.
Replay parse_replay(const fs::path& path, std::string_view text, Warnings& warnings);
std::string replay_json(const fs::path& path, const Replay& replay);

// Tells a replay from other JSON. Throws UserError if the text is not a JSON object.
bool is_replay(std::string_view text, std::string_view source);

}  // namespace hangtime

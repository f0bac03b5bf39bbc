// The replay file. docs/formats.md describes it.
#pragma once

#include <string>
#include <string_view>

#include "formats/replay.hpp"

namespace hangtime {

// In both, a level's file is named relative to `path`, so that the two can be moved together.
Replay parse_replay(const fs::path& path, std::string_view text, Warnings& warnings);
std::string replay_json(const fs::path& path, const Replay& replay);

// Tells a replay from other JSON. Throws when the text is no JSON object.
bool is_replay(std::string_view text, std::string_view source);

}  // namespace hangtime

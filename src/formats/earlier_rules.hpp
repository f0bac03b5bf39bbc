// Serves replays from the first release, whose import rules knew no pickups, moving platforms or
// guessed goals.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "levels/level.hpp"

namespace hangtime {

// Imports the level again without its pickups and guessed goal. Returns nothing unless that gives
// the room with the `wanted` fingerprint.
std::optional<Level> as_read_before(const Level& level, std::string_view wanted);

// Returns a sentence on what the imported level has that those rules could not have given it.
std::string news_in(const Level& level);

}  // namespace hangtime

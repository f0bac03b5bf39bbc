// Formats the output of `hangtime level`, as text or as JSON.
#pragma once

#include <string>

#include "levels/level.hpp"

namespace hangtime {

// Returns comment lines on how the level was interpreted, then the level drawn as a text room.
std::string level_text(const Level& level);

std::string level_json(const Level& level);

}  // namespace hangtime

// What `hangtime level` prints.
#pragma once

#include <string>

#include "levels/level.hpp"

namespace hangtime {

// Comments that say what was understood, and then a picture in the letters of a text room.
std::string level_text(const Level& level);

std::string level_json(const Level& level);

}  // namespace hangtime

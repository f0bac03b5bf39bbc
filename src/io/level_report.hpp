// What `hangtime level` prints.
#pragma once

#include <string>

#include "io/level.hpp"

namespace hangtime {

// "60 by 20 tiles of 16 px"
std::string size_text(const Level& level);

// Comments that say what was understood, and then a picture in the letters of a text room.
std::string level_text(const Level& level);

std::string level_json(const Level& level);

}  // namespace hangtime

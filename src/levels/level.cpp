#include "levels/level.hpp"

#include <fmt/format.h>

namespace hangtime {

std::string size_text(const Level& level) {
  return fmt::format("{} by {} tiles of {} px", level.tiles.columns(), level.tiles.rows(),
                     level.room.tile_size);
}

}  // namespace hangtime

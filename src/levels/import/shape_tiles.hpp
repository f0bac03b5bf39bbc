// A room's shapes as built-in tiles, for drawing and for a text picture.
#pragma once

#include "levels/level.hpp"

namespace hangtime {

// Whether it is a solid that tiles show just where it is.
bool is_whole_tiles(const Shape& shape, double tile_size);

// Only those.
TileMap whole_tiles_of(const Room& room);

// Every shape, to the nearest tile.
TileMap nearest_tiles_of(const Room& room);

}  // namespace hangtime

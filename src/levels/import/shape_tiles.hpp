// Approximates a room's shapes with built-in tiles, for drawing and for printing as a text room.
#pragma once

#include "levels/level.hpp"

namespace hangtime {

// Returns true if the shape is a solid box aligned to the tile grid, so tiles show it exactly.
bool is_whole_tiles(const Shape& shape, double tile_size);

// Returns tiles for the shapes that pass is_whole_tiles, and undrawn ones behind sloping ceilings.
TileMap whole_tiles_of(const Room& room);

// Returns tiles for every shape, rounded to the grid.
TileMap nearest_tiles_of(const Room& room);

}  // namespace hangtime

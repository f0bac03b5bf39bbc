// Tiles are one source of a room's shapes.
#pragma once

#include <vector>

#include "io/level.hpp"

namespace hangtime {

// Joins each row of like tiles into one shape, and each column of checkpoint or goal tiles.
std::vector<Shape> shapes_of(const TileMap& tiles, double tile_size);

}  // namespace hangtime

// Tiles are one source of a room's shapes.
#pragma once

#include <vector>

#include "io/level.hpp"

namespace hangtime {

// Joins each row of like tiles into one shape, or each column of those that stand upright.
std::vector<Shape> shapes_of(const TileMap& tiles, double tile_size);

std::vector<Ruler> rulers_of(const TileMap& tiles, double tile_size);

}  // namespace hangtime

// Tiles are one source of a room's shapes.
#pragma once

#include <string_view>
#include <vector>

#include "levels/level.hpp"

namespace hangtime {

// Joins each row of like tiles into one shape, or each column of those that stand upright.
// Throws UserError, which begins with `source`, as soon as they are too many for a room.
std::vector<Shape> shapes_of(const TileMap& tiles, double tile_size, std::string_view source);

std::vector<Ruler> rulers_of(const TileMap& tiles, double tile_size);

}  // namespace hangtime

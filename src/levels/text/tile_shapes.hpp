// Builds a text room's collision shapes and rulers from its tiles.
#pragma once

#include <string_view>
#include <vector>

#include "levels/level.hpp"

namespace hangtime {

// Merges each row of identical tiles into one shape, or each column for upright tiles such as
// ladders. Throws a UserError that starts with `source` as soon as there are too many shapes.
std::vector<Shape> shapes_of(const TileMap& tiles, double tile_size, std::string_view source);

std::vector<Ruler> rulers_of(const TileMap& tiles, double tile_size);

}  // namespace hangtime

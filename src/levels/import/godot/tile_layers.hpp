// Turns a tile grid into a layer of cells or, where it is turned or moves, into objects.
#pragma once

#include "levels/import/godot/layer_stack.hpp"
#include "levels/import/godot/tile_sets.hpp"

namespace hangtime::godot {

void add_tile_grid(const Node& node, const TileGrid& grid, TileSets& tile_sets, LayerStack& stack,
                   Project& project);

}  // namespace hangtime::godot

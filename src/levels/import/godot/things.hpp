// Walks a scene's nodes, and makes objects of its bodies, areas and markers, with their sprites.
#pragma once

#include "levels/import/godot/layer_stack.hpp"
#include "levels/import/godot/player.hpp"
#include "levels/import/godot/tile_grids.hpp"

namespace hangtime::godot {

// Adds everything in `tree` to `stack`. The nodes must have been placed and animated.
void add_nodes(SceneTree& tree, const TileGrids& grids, const Player& player, LayerStack& stack,
               Project& project);

}  // namespace hangtime::godot

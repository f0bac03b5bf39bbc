// A Godot scene has no edges and no grid of its own, so these are worked out from what is in it.
#pragma once

#include "levels/import/godot/layer_stack.hpp"
#include "levels/import/godot/player.hpp"

namespace hangtime::godot {

// Sets the description's tile size and its one area. Throws UserError if the scene has no level in
// it, or one that is too large.
void set_extent(const LayerStack& stack, const Player& player, Project& project);

}  // namespace hangtime::godot

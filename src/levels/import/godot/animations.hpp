// Finds what moves by itself: animation players' tracks, and nodes that follow a Path2D.
#pragma once

#include "levels/import/godot/scene_tree.hpp"

namespace hangtime::godot {

// Sets the travel, mover and frames of every node. The nodes must have been placed.
void animate_nodes(SceneTree& tree, Project& project);

}  // namespace hangtime::godot

// Works out where each node is, and what it inherits from the nodes above it.
#pragma once

#include "levels/import/godot/scene_tree.hpp"

namespace hangtime::godot {

// Sets the transform, z, tint and so on of every node. Throws UserError if one is out of range.
void place_nodes(SceneTree& tree, Project& project);

// The zoom of the scene's first camera, or 1.
double camera_zoom(SceneTree& tree);

}  // namespace hangtime::godot

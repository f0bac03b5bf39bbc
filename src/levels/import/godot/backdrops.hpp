// Makes the layers of parallax nodes and background canvas layers scroll and repeat.
#pragma once

#include "levels/import/godot/scene_tree.hpp"

namespace hangtime::godot {

// The description's area and parallax origin must be set.
void make_backdrop(MapLayer& layer, const Node& backdrop, bool is_hindmost, Project& project);

}  // namespace hangtime::godot

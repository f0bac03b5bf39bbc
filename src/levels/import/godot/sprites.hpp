// What a node draws: a sprite, an animated sprite, a rectangle or a polygon.
#pragma once

#include <vector>

#include "levels/import/godot/scene_tree.hpp"
#include "levels/import/godot/textures.hpp"

namespace hangtime::godot {

// In the level's coordinates. It is empty for a hidden node, and for one that draws nothing.
std::vector<Stamp> stamps_of(const Node& node, Textures& textures, Project& project);

// The colour that a node's own picture is multiplied by.
Colour tint_of(const Node& node);

}  // namespace hangtime::godot

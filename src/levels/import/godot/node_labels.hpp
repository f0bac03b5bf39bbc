// The words that the rules can go by: a node's name, scenes, groups, script and exported values.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "levels/import/godot/scene_tree.hpp"

namespace hangtime::godot {

Labels labels_of(const Node& node, Project& project);

// Adds all the names and properties of `further`, after those that `labels` has.
void add_labels(const Labels& further, Labels& labels);

// The exported vectors and node paths of a node's script.
std::vector<ObjectLink> links_of(const Node& node, SceneTree& tree, Project& project);

// The names that project.godot gives the physics layers in `bits`.
std::vector<std::string> physics_layer_names(std::int64_t bits, const Project& project);

}  // namespace hangtime::godot

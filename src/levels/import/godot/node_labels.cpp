#include "levels/import/godot/node_labels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace hangtime::godot {
namespace {

// Godot's own properties say nothing of what a node is for, and some would mislead.
bool is_built_in(std::string_view key) {
  constexpr auto kKeys = std::to_array<std::string_view>({"position",
                                                          "rotation",
                                                          "scale",
                                                          "skew",
                                                          "visible",
                                                          "script",
                                                          "texture",
                                                          "material",
                                                          "frame",
                                                          "centered",
                                                          "offset",
                                                          "animation",
                                                          "autoplay",
                                                          "sprite_frames",
                                                          "format",
                                                          "up_direction",
                                                          "sync_to_physics",
                                                          "unique_name_in_owner",
                                                          "use_parent_material",
                                                          "top_level",
                                                          "curve"});
  constexpr auto kStarts = std::to_array<std::string_view>(
      {"collision_", "z_",          "monitor",        "floor_",
       "wall_min",   "platform_on", "platform_floor", "platform_wall",
       "process_",   "texture_",    "tile_",          "layer_",
       "metadata/_", "light_",      "input_",         "constant_",
       "physics_",   "rendering_",  "gravity_",       "editor_",
       "navigation_"});
  return std::ranges::find(kKeys, key) != kKeys.end() ||
         std::ranges::any_of(kStarts,
                             [&](std::string_view start) { return key.starts_with(start); });
}

void add_name(const std::string& name, Labels& labels) {
  constexpr std::size_t kMostNames = 24;
  if (!name.empty() && name != labels.kind && labels.parents.size() < kMostNames &&
      std::ranges::find(labels.parents, name) == labels.parents.end()) {
    labels.parents.push_back(name);
  }
}

}  // namespace

Labels labels_of(const Node& node, Project& project) {
  constexpr std::string_view kMetadata = "metadata/";
  Labels labels{node.name, node.scenes.empty() ? "" : stem_of(*node.scenes.back())};
  for (std::size_t left = node.scenes.size(); left > 0; --left) {
    add_name(stem_of(*node.scenes[left - 1]), labels);
  }
  for (const Section* section : node.sections) {
    project.count_steps(section->attribute("groups").items.size());
    for (const Variant& group : section->attribute("groups").items) {
      add_name(as_label(group.text), labels);
    }
  }
  if (const Section* script = node["script"].target) {
    const std::string& path = script->attribute("path").text;
    add_name(as_label(std::string_view(path).substr(path.find_last_of('/') + 1)), labels);
  }
  const bool has_script = node["script"].exists();
  for (const auto& [key, value] : node.properties("", project)) {
    const bool is_metadata = key.starts_with(kMetadata);
    if ((has_script || is_metadata) && !is_built_in(key) && !as_property(*value).empty()) {
      project.context().properties.spend(1, project.where());
      labels.properties.push_back(
          {as_label(key.substr(is_metadata ? kMetadata.size() : 0)), as_property(*value)});
    }
  }
  return labels;
}

void add_labels(const Labels& further, Labels& labels) {
  add_name(further.name, labels);
  add_name(further.kind, labels);
  for (const std::string& name : further.parents) {
    add_name(name, labels);
  }
  labels.properties.insert(labels.properties.end(), further.properties.begin(),
                           further.properties.end());
}

std::vector<ObjectLink> links_of(const Node& node, SceneTree& tree, Project& project) {
  std::vector<ObjectLink> links;
  if (!node["script"].exists()) {
    return links;
  }
  for (const auto& [key, value] : node.properties("", project)) {
    if (is_built_in(key)) {
      continue;
    }
    if (value->numbers.size() == 2) {
      links.push_back({as_label(key), "", value->points()});
    } else if (const Node* target = value->text.empty() ? nullptr : tree.find(node, value->text)) {
      links.push_back(
          {as_label(key), target->path(), {target->transform.origin - node.transform.origin}});
    }
  }
  project.context().properties.spend(links.size(), project.where());
  return links;
}

std::vector<std::string> physics_layer_names(std::int64_t bits, const Project& project) {
  constexpr int kLayers = 32;
  std::vector<std::string> names;
  for (int bit = 0; bit < kLayers; ++bit) {
    if (((bits >> bit) & 1) != 0) {
      const auto& name =
          project.setting("layer_names", fmt::format("2d_physics/layer_{}", bit + 1));
      if (!name.text.empty()) {
        names.push_back(as_label(name.text));
      }
    }
  }
  return names;
}

}  // namespace hangtime::godot

#include "levels/import/godot/scene_tree.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"

namespace hangtime::godot {

const Variant& Node::operator[](std::string_view key) const {
  for (std::size_t left = sections.size(); left > 0; --left) {
    if (const Entries& own = sections[left - 1]->properties; own.contains(key)) {
      return own.find(key)->second;
    }
  }
  return no_value();
}

std::string Node::path() const {
  std::string path = name;
  for (const Node* node = this; node->depth > 1; node = node->parent) {
    path.insert(0, node->parent->name + "/");
  }
  return path;
}

std::map<std::string_view, const Variant*> Node::properties(std::string_view prefix,
                                                            Project& project) const {
  std::map<std::string_view, const Variant*> found;
  for (const Section* section : sections) {
    for (const auto& [key, value] : section->starting_with(prefix)) {
      project.count_steps(1);
      found[std::string_view(key).substr(prefix.size())] = &value;
    }
  }
  return found;
}

std::vector<const Node*> nodes_from(const Node& top) {
  std::vector<const Node*> nodes;
  for (std::vector<const Node*> waiting{&top}; !waiting.empty();) {
    const Node* node = nodes.emplace_back(waiting.back());
    waiting.pop_back();
    waiting.insert(waiting.end(), node->children.rbegin(), node->children.rend());
  }
  return nodes;
}

bool Node::is_interface() const {
  return type == "CanvasLayer" && parent != nullptr && (*this)["layer"].whole(1) >= 0 &&
         !(*this)["follow_viewport_enabled"].flag();
}

SceneTree::SceneTree(const TextFile& scene, Project& project) : project_(project) {
  const auto first = std::ranges::find(scene.sections, "node", &Section::tag);
  if (first == scene.sections.end()) {
    throw UserError(scene.name + ": the scene has no nodes");
  }
  fill(add_node(nullptr, first->attribute("name").text), scene);
}

Node* SceneTree::find(const Node& from, std::string_view path) {
  Node* node = &nodes_[from.index];
  while (node != nullptr && !path.empty()) {
    const std::string_view name = take_word(path, "/");
    project_.count_steps(1 + name.size() / 64);
    if (name == "..") {
      node = node->parent;
    } else if (name != "." && !name.empty()) {
      const std::string label = as_label(name);
      const auto child = by_name_.find({node, label});
      node = child == by_name_.end() ? nullptr : child->second;
    }
  }
  return node;
}

Node& SceneTree::add_instance(Node& parent, std::string_view name, const Variant& reference) {
  count_.spend(1, project_.where());
  Node& node = add_node(&parent, name);
  instantiate(node, reference);
  return node;
}

Node& SceneTree::add_node(Node* parent, std::string_view name) {
  Node& node =
      nodes_.emplace_back(Node{.name = as_label(name), .parent = parent, .index = nodes_.size()});
  if (parent != nullptr) {
    node.depth = parent->depth + 1;
    parent->children.push_back(&node);
    by_name_.emplace(std::pair<const Node*, std::string_view>(parent, node.name), &node);
  }
  if (node.depth > kMostGodotNodeDepth) {
    throw UserError(fmt::format("{}: its nodes are nested too deeply: the limit is {}",
                                project_.where(), kMostGodotNodeDepth));
  }
  return node;
}

// A section with neither a type nor a scene overrides a node of an instance. As in Godot, it is
// dropped if that node has since been removed.
// NOLINTNEXTLINE(misc-no-recursion): the nesting of scenes is limited
void SceneTree::fill(Node& root, const TextFile& scene) {
  const auto [listed, is_new] = node_sections_.try_emplace(&scene);
  for (std::size_t at = 0; is_new && at < scene.sections.size(); ++at) {
    if (scene.sections[at].tag == "node") {
      listed->second.push_back(&scene.sections[at]);
    }
  }
  open_scenes_.push_back(&scene);
  for (const Section* section : listed->second) {
    count_.spend(1, project_.where());
    if (section == listed->second.front()) {
      apply(*section, root);
      continue;
    }
    Node* parent = find(root, section->attribute("parent").text);
    if (parent == nullptr || parent->is_interface()) {
      continue;
    }
    const std::string& name = section->attribute("name").text;
    if (!section->type().empty() || section->attribute("instance").exists()) {
      apply(*section, add_node(parent, name));
    } else if (Node* existing = find(*parent, name)) {
      apply(*section, *existing);
    }
  }
  open_scenes_.pop_back();
}

// NOLINTNEXTLINE(misc-no-recursion): the nesting of scenes is limited
void SceneTree::apply(const Section& section, Node& node) {
  instantiate(node, section.attribute("instance"));
  node.type = section.type().empty() ? node.type : section.type();
  node.sections.push_back(&section);
  if (node.sections.size() > 2 * kMostMapNesting) {
    throw section.error(
        fmt::format("this node is overridden too often: the limit is {}", 2 * kMostMapNesting));
  }
}

// NOLINTNEXTLINE(misc-no-recursion): the nesting of scenes is limited
void SceneTree::instantiate(Node& root, const Variant& reference) {
  if (reference.target == nullptr || reference.target->tag != "ext_resource") {
    return;
  }
  const fs::path& path = project_.path_of(*reference.target);
  const std::string ending = folded(path.extension().string());
  if (ending != ".tscn" && ending != ".scn" && !ending.empty()) {
    project_.note(fmt::format("{} is left out, as only Godot can make a scene of it",
                              printable(path.filename().string())));
    return;
  }
  const TextFile& scene = project_.file(path, "instanced scene");
  if (std::ranges::count(open_scenes_, &scene) > 0) {
    throw reference.target->error(
        fmt::format("the scene {} contains itself", printable(path.filename().string())));
  }
  if (open_scenes_.size() > kMostMapNesting) {
    throw reference.target->error(
        fmt::format("scenes are nested too deeply: the limit is {}", kMostMapNesting));
  }
  fill(root, scene);
  root.scenes.push_back(&reference);
}

}  // namespace hangtime::godot

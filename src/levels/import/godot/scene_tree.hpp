// The tree of nodes that Godot would make of a scene, with its instances and base scenes filled in.
#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "levels/import/godot/project.hpp"
#include "levels/import/godot/transform.hpp"

namespace hangtime::godot {

// An animation that steps a Sprite2D through its sheet.
struct FrameTrack {
  const Variant* keys = nullptr;
  double seconds = 0;
};

struct Node {
  std::string name{};
  std::string_view type{};
  Node* parent = nullptr;
  std::size_t index = 0;  // in SceneTree::nodes
  std::size_t depth = 0;
  std::vector<Node*> children{};
  std::vector<const Section*> sections{};  // each overrides the ones before it
  Transform cell{};                        // for a scene that is placed as a tile
  std::vector<const Variant*> scenes{};    // those that it is the root of, its own last

  // Set by place_nodes.
  Transform transform{};
  std::int64_t z = 0;
  Colour tint{};
  Vec2 size{};  // of a Control, or of the screen for a node that is not drawn
  bool visible = true;
  bool disabled = false;           // by its process mode, which takes it out of the physics
  const Node* backdrop = nullptr;  // the parallax node or background layer that it is in

  // Set by animate_nodes. `mover` is the node, this or one above it, whose travel carries it.
  const Node* mover = nullptr;
  std::optional<Travel> travel{};
  FrameTrack frames{};

  [[nodiscard]] const Variant& operator[](std::string_view key) const;
  [[nodiscard]] std::string path() const;  // from the root, as in "Coins/Coin2"

  // Those whose keys start with `prefix`, without it. Instances make this dear, so it is counted.
  [[nodiscard]] std::map<std::string_view, const Variant*> properties(std::string_view prefix,
                                                                      Project& project) const;

  [[nodiscard]] bool is_area() const { return type == "Area2D"; }
  [[nodiscard]] bool is_actor() const { return type == "CharacterBody2D" || type == "RigidBody2D"; }
  [[nodiscard]] bool is_static() const {
    return type == "StaticBody2D" || type == "AnimatableBody2D";
  }
  [[nodiscard]] bool has_collision() const { return is_area() || is_actor() || is_static(); }
  [[nodiscard]] bool is_tile_map() const { return type == "TileMap" || type == "TileMapLayer"; }

  // A CanvasLayer in front of the level. What is on it is never read.
  [[nodiscard]] bool is_interface() const;
};

class SceneTree {
 public:
  SceneTree(const TextFile& scene, Project& project);

  // Parents come before their children.
  [[nodiscard]] std::deque<Node>& nodes() { return nodes_; }
  [[nodiscard]] Node& root() { return nodes_.front(); }

  // Follows a NodePath such as "../Lift". Returns null if it leads nowhere.
  Node* find(const Node& from, std::string_view path);

  // Adds an instance of the scene that `reference` names.
  Node& add_instance(Node& parent, std::string_view name, const Variant& reference);

 private:
  Node& add_node(Node* parent, std::string_view name);
  void fill(Node& root, const TextFile& scene);
  void instantiate(Node& root, const Variant& reference);
  void apply(const Section& section, Node& node);

  Project& project_;
  Budget count_{kMostGodotNodes, "nodes, with those of its instanced scenes"};
  std::deque<Node> nodes_;
  std::map<std::pair<const Node*, std::string_view>, Node*> by_name_;
  std::map<const TextFile*, std::vector<const Section*>> node_sections_;
  std::vector<const TextFile*> open_scenes_;
};

// `top` and all under it, in the order in which Godot draws them.
std::vector<const Node*> nodes_from(const Node& top);

}  // namespace hangtime::godot

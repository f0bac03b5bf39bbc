#include "levels/import/godot/things.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "levels/import/godot/node_labels.hpp"
#include "levels/import/godot/sprites.hpp"
#include "levels/import/godot/tile_layers.hpp"

namespace hangtime::godot {
namespace {

// What is in a node's branch of the tree.
struct Branch {
  std::size_t bodies = 0;  // areas included; what is inside a body is not counted
  std::size_t nodes = 1;
  bool is_a_level = false;  // it has the player, or tiles that stay put
};

std::vector<Branch> branches_of(const std::deque<Node>& nodes, const Node* player) {
  std::vector<Branch> branches(nodes.size());
  for (std::size_t left = nodes.size(); left > 0; --left) {
    const Node* node = &nodes[left - 1];
    Branch& branch = branches[node->index];
    branch.bodies = node->has_collision() ? 1 : branch.bodies;
    branch.is_a_level = branch.is_a_level || node == player || node->backdrop != nullptr ||
                        (node->is_tile_map() && node->mover == nullptr);
    if (node->parent != nullptr) {
      Branch& above = branches[node->parent->index];
      above = {above.bodies + branch.bodies, above.nodes + branch.nodes,
               above.is_a_level || branch.is_a_level};
    }
  }
  return branches;
}

// A body or an area, with the sprites that picture it.
struct Member {
  const Node* node = nullptr;
  std::vector<const Node*> sprites{};
};

class NodeReader {
 public:
  NodeReader(SceneTree& tree, const TileGrids& grids, const Player& player, LayerStack& stack,
             Project& project)
      : tree_(tree),
        grids_(grids),
        player_(player),
        stack_(stack),
        project_(project),
        branches_(branches_of(tree.nodes(), player.node)),
        textures_(project),
        tile_sets_(project, textures_, player.layers) {}

  // NOLINTNEXTLINE(misc-no-recursion): the tree's depth is limited
  void read(const Node& node) {
    if (&node == player_.node) {
      return;
    }
    if (is_a_thing(node)) {
      return read_thing(node);
    }
    add_tiles(node);
    if ((node.has_collision() && node.backdrop == nullptr) || is_a_marker(node)) {
      add_member({&node}, node, true);
    } else if (const auto stamps = stamps_of(node, textures_, project_); !stamps.empty()) {
      auto& pictures = stack_.shared(MapLayer::Kind::picture, node, node.z, tint_of(node)).pictures;
      pictures.insert(pictures.end(), stamps.begin(), stamps.end());
    }
    for (const Node* child : node.children) {
      read(*child);
    }
  }

 private:
  // A thing is a body or an area, a small instanced scene, or a sprite that holds one body.
  [[nodiscard]] bool is_a_thing(const Node& node) const {
    constexpr std::size_t kMostBodies = 3;
    constexpr std::size_t kMostNodesOfAProp = 12;
    const Branch& branch = branches_[node.index];
    if (node.parent == nullptr || branch.is_a_level || node.is_interface()) {
      return false;
    }
    if (node.has_collision() || (node.type.ends_with("Sprite2D") && branch.bodies == 1)) {
      return true;
    }
    const bool is_a_prop = node.type.ends_with("2D") && branch.nodes <= kMostNodesOfAProp;
    return !node.scenes.empty() && (branch.bodies == 0 ? is_a_prop : branch.bodies <= kMostBodies);
  }

  static bool is_a_marker(const Node& node) {
    return node.parent != nullptr && node.backdrop == nullptr &&
           (node.type == "Marker2D" || (node.type == "Node2D" && node.children.empty()));
  }

  void add_tiles(const Node& node) {
    if (const auto found = grids_.find(&node); found != grids_.end()) {
      for (const TileGrid& grid : found->second) {
        add_tile_grid(node, grid, tile_sets_, stack_, project_);
      }
    }
  }

  // An actor's own areas are what it sees and hits with, which only its script gives a meaning.
  // NOLINTNEXTLINE(misc-no-recursion): the tree's depth is limited
  void gather(const Node& node, std::size_t owner, std::vector<Member>& members) {
    add_tiles(node);
    const Node* above = members[owner].node;
    if (node.has_collision() && (above == nullptr || !above->is_actor())) {
      owner = members.size();
      members.push_back({&node});
    }
    members[owner].sprites.push_back(&node);
    for (const Node* child : node.children) {
      gather(*child, owner, members);
    }
  }

  // Sprites that are in no body, like a slime's beside its kill zone, go with the first one.
  void read_thing(const Node& top) {
    std::vector<Member> members(1);
    gather(top, 0, members);
    if (members.size() == 1) {
      return add_member({&top, members[0].sprites}, top, true);
    }
    members[1].sprites.insert(members[1].sprites.begin(), members[0].sprites.begin(),
                              members[0].sprites.end());
    for (std::size_t at = 1; at < members.size(); ++at) {
      add_member(members[at], top, members.size() == 2);
    }
  }

  [[nodiscard]] Collision collision_of(const Node& body, bool is_one_way) const {
    const std::int64_t layers = body["collision_layer"].whole(1);
    if (body.disabled || !body.has_collision()) {
      return Collision::none;
    }
    if (body.is_area()) {
      const bool meets = (body["collision_mask"].whole(1) & player_.layers.is_on) != 0 ||
                         (layers & player_.layers.senses) != 0 || player_.layers.is_on == -1;
      return meets ? Collision::trigger : Collision::none;
    }
    const bool is_ground = body.is_static() || is_one_way || body["freeze"].flag() ||
                           folded(body.name).find("platform") != std::string::npos;
    return is_ground ? player_.layers.meeting(layers, is_one_way) : Collision::actor;
  }

  // A one-way shape stops what moves along its own y axis, and a room's stop only a fall.
  std::map<Collision, Shapes> shapes_of(const Node& body) {
    std::map<Collision, Shapes> shapes;
    for (const Node* child : body.children) {
      Collision collision = collision_of(body, (*child)["one_way_collision"].flag());
      if (const Vec2 down = child->transform.y;
          collision == Collision::one_way && down.y < std::abs(down.x) / 2) {
        project_.note(fmt::format("{} is left out, as it is one-way but does not face up",
                                  excerpt(child->path())));
        collision = Collision::none;
      }
      add_shape(*child, project_, shapes[collision]);
    }
    std::erase_if(shapes, [](const auto& entry) { return entry.second.empty(); });
    if (shapes.empty()) {
      shapes[body.is_actor() ? Collision::actor : Collision::none] = {};
    }
    return shapes;
  }

  MapObject object_of(const Node& node, const Node& top, bool is_alone) {
    MapObject object{labels_of(is_alone ? top : node, project_),
                     {Outline::Form::point, {node.transform.origin}}};
    object.id = node.path();
    object.links = links_of(is_alone ? top : node, tree_, project_);
    // A part that is a scene of its own, like a platform's spikes, is not named after the whole.
    if (&node != &top && (is_alone || node.scenes.empty())) {
      add_labels(labels_of(is_alone ? node : top, project_), object.labels);
    }
    if (node.is_area()) {
      const std::int64_t own = node["collision_layer"].whole(1) & ~(player_.layers.is_on | 1);
      add_labels({.parents = physics_layer_names(own, project_)}, object.labels);
    }
    if (node.mover != nullptr) {
      object.travel = node.mover->travel;
      project_.context().points.spend(object.travel->points.size(), project_.where());
    } else if (node.type == "AnimatableBody2D" &&
               (node["script"].exists() || top["script"].exists())) {
      object.labels.properties.push_back({"moving", "true"});
    }
    return object;
  }

  void add_member(Member member, const Node& top, bool is_alone) {
    std::ranges::stable_sort(member.sprites, {}, &Node::z);
    std::vector<Stamp> stamps;
    const Node* front = member.node;
    for (const Node* sprite : member.sprites) {
      const std::vector<Stamp> own = stamps_of(*sprite, textures_, project_);
      stamps.insert(stamps.end(), own.begin(), own.end());
      front = own.empty() ? front : sprite;
    }
    MapLayer& layer = stack_.shared(MapLayer::Kind::objects, top, front->z, tint_of(*front));
    MapObject object = object_of(*member.node, top, is_alone);
    for (auto& [collision, shapes] : shapes_of(*member.node)) {
      object.collision = collision;
      stack_.add_object(object, std::move(shapes), std::exchange(stamps, {}), layer);
      object.id += " (one-way)";
    }
  }

  SceneTree& tree_;
  const TileGrids& grids_;
  const Player& player_;
  LayerStack& stack_;
  Project& project_;
  std::vector<Branch> branches_;
  Textures textures_;
  TileSets tile_sets_;
};

}  // namespace

void add_nodes(SceneTree& tree, const TileGrids& grids, const Player& player, LayerStack& stack,
               Project& project) {
  NodeReader(tree, grids, player, stack, project).read(tree.root());
  if (player.object) {
    MapLayer& layer = stack.add(MapLayer::Kind::objects, tree.root(), 0, {});
    layer.path = player.object->labels.name;
    layer.labels = {};
    stack.add_object(*player.object, {}, {}, layer);
  }
}

}  // namespace hangtime::godot

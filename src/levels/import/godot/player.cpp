#include "levels/import/godot/player.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "levels/import/godot/node_labels.hpp"
#include "levels/import/godot/node_places.hpp"
#include "levels/import/godot/shapes.hpp"
#include "levels/import/placement.hpp"

namespace hangtime::godot {
namespace {

bool mentions(std::string_view name, std::string_view word) {
  return folded(name).find(word) != std::string::npos;
}

int likeness_to_a_player(const Node& node, Project& project) {
  Labels labels = labels_of(node, project);
  if (node.parent != nullptr && !node.parent->scenes.empty()) {
    labels.parents.push_back(node.parent->name);
  }
  labels.parents.insert(labels.parents.end(), {labels.name, labels.kind});
  const bool is_named = std::ranges::any_of(labels.parents, [](const std::string& name) {
    return mentions(name, "player") || mentions(name, "hero");
  });
  const bool has_camera = std::ranges::count(node.children, "Camera2D", &Node::type) > 0;
  return (is_named ? 4 : 0) + (has_camera ? 3 : 0) +
         (folded(node.name).starts_with("character") ? 1 : 0);
}

const Node* player_in(SceneTree& tree, Project& project) {
  const Node* player = nullptr;
  int best = 0;
  for (const Node& node : tree.nodes()) {
    if (const int score = node.is_actor() ? likeness_to_a_player(node, project) : 0; score > best) {
      best = score;
      player = &node;
    }
  }
  return player;
}

Player player_with_layers_of(const Node& body) {
  Player player{.layers = {body["collision_mask"].whole(1), body["collision_layer"].whole(1)}};
  for (const Node* part : nodes_from(body)) {
    const Node& node = *part;
    if (node.is_area() || node.type == "RayCast2D" || node.type == "ShapeCast2D") {
      player.layers.senses |= node["collision_mask"].whole(1);
      player.layers.is_on |= node.is_area() ? node["collision_layer"].whole(1) : 0;
    } else if (Box& limits = player.camera_limits; node.type == "Camera2D") {
      limits = {node["limit_left"].number(limits.left), node["limit_top"].number(limits.top),
                node["limit_right"].number(limits.right),
                node["limit_bottom"].number(limits.bottom)};
    }
  }
  return player;
}

MapObject object_of_player(const Node& body, const Transform& into_level, Project& project) {
  Shapes shapes;
  for (const Node* child : body.children) {
    add_shape(*child, project, shapes);
  }
  std::vector<Vec2> points;
  for (const Outline& outline : shapes.outlines) {
    std::ranges::transform(outline.points, std::back_inserter(points), into_level);
  }
  MapObject object{labels_of(body, project),
                   points.empty()
                       ? Outline{Outline::Form::point, {into_level(body.transform.origin)}}
                       : outline_of(bounds_of(points))};
  object.labels.parents.emplace_back("player");
  object.id = body.path();
  object.collision = Collision::actor;
  return object;
}

const Node* instance_of_the_level(SceneTree& tree, Project& project) {
  for (const Node& node : tree.nodes()) {
    for (const Variant* scene : node.scenes) {
      if (project.path_of(*scene->target) == project.level().path) {
        return &node;
      }
    }
  }
  return nullptr;
}

// The level can be played without this scene, so a fault in it is no error.
std::optional<Player> player_from(const fs::path& scene, Project& project) {
  if (scene == project.level().path || !is_file(scene)) {
    return std::nullopt;
  }
  try {
    SceneTree tree(project.file(scene, "scene"), project);
    place_nodes(tree, project);
    const Node* body = player_in(tree, project);
    if (body == nullptr) {
      return std::nullopt;
    }
    Player player = player_with_layers_of(*body);
    if (const Node* level = instance_of_the_level(tree, project)) {
      player.object = object_of_player(*body, level->transform.inverse(), project);
    }
    return player;
  } catch (const UserError& error) {
    project.note(std::string("the player could not be looked for: ") + error.what());
    return std::nullopt;
  }
}

}  // namespace

Collision PlayerLayers::meeting(std::int64_t layers, bool is_one_way) const {
  if ((layers & stopped_by) != 0) {
    return is_one_way ? Collision::one_way : Collision::solid;
  }
  return (layers & senses) != 0 ? Collision::trigger : Collision::none;
}

Player find_player(SceneTree& level, Project& project) {
  if (const Node* body = player_in(level, project)) {
    Player player = player_with_layers_of(*body);
    player.node = body;
    player.object = object_of_player(*body, {}, project);
    return player;
  }
  std::optional<Player> player = player_from(project.main_scene(), project);
  if (!player) {
    player = player_from(project.index().player_scene, project);
  }
  if (player && player->object) {
    for (Vec2& point : player->object->outline.points) {
      point = level.root().transform(point);
    }
  }
  return player.value_or(Player{});
}

}  // namespace hangtime::godot

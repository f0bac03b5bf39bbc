// Finds the player's node, which says where play starts and what collides.
#pragma once

#include <cstdint>
#include <optional>

#include "levels/import/godot/scene_tree.hpp"

namespace hangtime::godot {

// Sets of physics layers. Where no player is found, everything counts.
struct PlayerLayers {
  std::int64_t stopped_by = -1;  // its body's mask
  std::int64_t is_on = -1;       // the layers of its body and its areas
  std::int64_t senses = 0;       // the masks of its areas and rays

  [[nodiscard]] Collision meeting(std::int64_t layers, bool is_one_way) const;
};

struct Player {
  const Node* node = nullptr;  // null unless it is in the level's own tree
  PlayerLayers layers{};
  std::optional<MapObject> object{};  // in the level's coordinates, if it has a place there
  Box camera_limits{-kFurthestInMap, -kFurthestInMap, kFurthestInMap, kFurthestInMap};
};

// Looks in the level, then in the project's main scene, and then for a player.tscn.
Player find_player(SceneTree& level, Project& project);

}  // namespace hangtime::godot

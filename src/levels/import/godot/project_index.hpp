// What a search of a project's folders finds. It is made only when a level's own paths fall short.
#pragma once

#include <map>
#include <string>

#include "base/files.hpp"

namespace hangtime::godot {

struct ProjectIndex {
  std::map<std::string, fs::path> by_uid;  // Godot finds a file by its uid after it has moved
  fs::path player_scene;                   // the player.tscn nearest the root, if there is one
};

ProjectIndex index_project(const fs::path& root);

}  // namespace hangtime::godot

// What a level keeps of the Tiled or LDtk files that it was made from.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/file_watch.hpp"
#include "levels/import/choices.hpp"
#include "levels/import/description.hpp"

namespace hangtime {

// "solid: layer Platforms, by its name"
struct Finding {
  Role role = Role::scenery;
  std::string what;
  std::string why;
};

// A layer or an IntGrid value: something that can be given a role.
struct MapPart {
  std::string key;    // in MapChoices::roles
  std::string alias;  // the same with a value's name for its number
  std::string holds;  // "120 tiles"
  std::size_t layer = 0;
  std::optional<std::size_t> value{};  // its place in the tiles
  Role role = Role::scenery;           // for a mixed layer, the one that matters most
};

struct ImportedMap {
  MapDescription map;
  std::vector<FileStamp> files;
  MapChoices choices;
  MapChoices choices_before_flags{};
  Vec2 origin{};  // the place in the map that is 0, 0 in the room
  std::vector<MapPart> parts{};
  std::vector<Finding> understood{};
  std::vector<Finding> ignored{};
  Warnings notes{};
  bool lacks_ground = false;  // so the user has to be asked

  // If there are none or one can't be shown, the built-in tiles stand in for the ground.
  std::vector<std::size_t> ground_images{};
  const MapObject* spawn_marker = nullptr;  // in `map`; the player is drawn in its place
};

}  // namespace hangtime

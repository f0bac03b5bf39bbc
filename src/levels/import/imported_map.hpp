// The data that an imported level keeps for drawing, reloading and explaining the import.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/file_watch.hpp"
#include "levels/import/choices.hpp"
#include "levels/import/description.hpp"
#include "levels/import/rules.hpp"
#include "sim/room.hpp"

namespace hangtime {

// One line of the import report, such as "solid: layer Platforms, by its name".
struct Finding {
  Role role = Role::scenery;
  std::string what;
  std::string why;
  bool is_shown = false;  // scenery that Hangtime draws itself: a text room's sign or ruler
};

// A layer or an IntGrid value: something that can be given a role.
struct MapPart {
  std::string key;    // in MapChoices::roles
  std::string alias;  // the key, with an IntGrid value's name in place of its number
  std::string holds;  // "120 tiles"
  std::size_t layer = 0;
  std::optional<std::size_t> value{};  // an index into MapDescription::tiles
  Role role = Role::scenery;           // for a mixed layer, the one that matters most
};

// Something that may be meant as the goal.
struct GoalCandidate {
  std::size_t piece = 0;  // in ImportedMap::pieces
  std::string why;
};

// Ties one of the room's berries, movers or creatures to the part of the map that pictures it.
struct Actor {
  enum class Kind : std::uint8_t { pickup, mover, creature };

  Kind kind = Kind::pickup;
  int id = 0;  // in the room
  std::size_t layer = 0;
  std::size_t index = 0;  // in the layer's objects, or in its cells if it is a grid
  Vec2 start{};           // px from its described place to the start of its travel

  // The px from its described place to where it is at `clock`.
  [[nodiscard]] Vec2 offset_at(const Room& room, std::int64_t clock) const {
    if (kind == Kind::pickup) {
      return {};
    }
    const auto& all = kind == Kind::mover ? room.movers : room.creatures;
    return start + all[static_cast<std::size_t>(id)].offset_at(clock);
  }
};

struct ImportedMap {
  MapDescription map;
  std::vector<FileStamp> files;
  MapChoices choices;
  MapChoices choices_before_flags{};
  Vec2 origin{};  // the map position that is (0, 0) in the room
  std::vector<MapPart> parts{};
  std::vector<Finding> understood{};
  std::vector<Finding> ignored{};
  Warnings notes{};
  bool lacks_ground = false;  // nothing is solid, so the user must choose a layer

  // Indices of the images that show the ground. If there are none, or any can't be loaded, the
  // ground is drawn with the built-in tiles.
  std::vector<std::size_t> ground_images{};
  const MapObject* spawn_marker = nullptr;  // in `map`; the player is drawn in its place

  std::vector<Piece> pieces{};  // everything in the map, with its role and the reason
  std::vector<Actor> actors{};
  bool goal_is_a_guess = false;
  std::vector<GoalCandidate> goal_candidates{};  // likeliest first; empty if the goal is sure
  std::vector<std::string> unmodelled{};  // what play takes no account of: "1 key", "2 doors"
  std::optional<Vec2> body_size{};        // px, of the level's own player, if it states one
  ProjectChoices project{};
};

}  // namespace hangtime

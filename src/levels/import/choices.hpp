// The user's import choices for a level from an editor or an engine, which override the automatic
// rules.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "sim/geometry.hpp"

namespace hangtime {

// What a tile, object or layer does in play.
enum class Role : std::uint8_t {
  solid,
  one_way,
  hazard,
  ladder,
  scenery,
  spring,
  checkpoint,
  goal,
  spawn,
  pickup,
};

constexpr auto kRoleNames =
    std::to_array<std::string_view>({"solid", "one-way", "hazard", "ladder", "scenery", "spring",
                                     "checkpoint", "goal", "spawn", "pickup"});

// Every role, in the order in which they are offered.
constexpr auto kChosenRoles =
    std::to_array({Role::solid, Role::one_way, Role::hazard, Role::ladder, Role::spring,
                   Role::pickup, Role::checkpoint, Role::goal, Role::spawn, Role::scenery});

// A point has no size to stand on or climb.
constexpr bool suits_a_point(Role role) {
  return role != Role::solid && role != Role::one_way && role != Role::ladder;
}

constexpr std::string_view name_of(Role role) {
  return kRoleNames[static_cast<std::size_t>(role)];
}

// The reason that is shown for a role that the user chose.
constexpr std::string_view kByChoice = "by your choice";

struct MapChoices {
  // By key: "layer", "layer:value" in an IntGrid, or one of those in choice_keys.hpp.
  std::map<std::string, Role> roles{};
  // Positions of the player's feet, in the editor's pixels, which stay valid when the map grows.
  std::optional<Vec2> spawn{};
  std::optional<Vec2> goal{};
  std::string pick{};  // which world or level of an LDtk project to play
  // The keys of the project's choices that the user has handed back to the rules.
  std::set<std::string> automatic{};

  // Changing the pick clears the spawn and goal, which were positions in the previous pick.
  void set_pick(std::string_view name) {
    if (pick != name) {
      *this = {.roles = roles, .pick = std::string(name), .automatic = automatic};
    }
  }

  bool operator==(const MapChoices&) const = default;
};

// What the choices file in the user's project says about one level.
struct ProjectChoices {
  // Where the file is, or would be saved. It is empty for a replay's level, which heeds no file.
  std::filesystem::path path{};
  MapChoices choices{};
};

// Overrides for MapChoices from the command line, with names as the user typed them.
struct MapFlags {
  std::vector<std::pair<std::string, Role>> roles{};
  std::optional<Vec2> spawn{};  // in the room's coordinates
  std::optional<Vec2> goal{};
  std::string pick{};
  bool forget = false;
  std::vector<std::string> automatic{};

  bool operator==(const MapFlags&) const = default;
};

}  // namespace hangtime

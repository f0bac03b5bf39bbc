// The user's import choices for a Tiled or LDtk level, which override the automatic rules.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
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
  scenery,  // the last role that the user can assign to a layer
  spring,
  checkpoint,
  goal,
  spawn,
  pickup,
};

constexpr auto kRoleNames =
    std::to_array<std::string_view>({"solid", "one-way", "hazard", "ladder", "scenery", "spring",
                                     "checkpoint", "goal", "spawn", "pickup"});
constexpr auto kChosenRoles =
    std::to_array({Role::solid, Role::one_way, Role::hazard, Role::ladder, Role::scenery});

constexpr std::string_view name_of(Role role) {
  return kRoleNames[static_cast<std::size_t>(role)];
}

struct MapChoices {
  std::map<std::string, Role> roles{};  // by "layer", or "layer:value" in an IntGrid
  // Positions of the player's feet, in the editor's pixels, which stay valid when the map grows.
  std::optional<Vec2> spawn{};
  std::optional<Vec2> goal{};
  std::string pick{};  // which world or level of an LDtk project to play

  // Changing the pick clears the spawn and goal, which were positions in the previous pick.
  void set_pick(std::string_view name) {
    if (pick != name) {
      *this = {.roles = roles, .pick = std::string(name)};
    }
  }

  bool operator==(const MapChoices&) const = default;
};

// Overrides for MapChoices from the command line, with layer names as the user typed them.
struct MapFlags {
  std::vector<std::pair<std::string, Role>> roles{};
  std::optional<Vec2> spawn{};  // in the room's coordinates
  std::optional<Vec2> goal{};
  std::string pick{};
  bool forget = false;

  bool operator==(const MapFlags&) const = default;
};

}  // namespace hangtime

// What the user has said about a Tiled or LDtk level, over what its author marked.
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

enum class Role : std::uint8_t {
  solid,
  one_way,
  hazard,
  ladder,
  scenery,  // the last that can be chosen
  spring,
  checkpoint,
  goal,
  spawn,
};

constexpr auto kRoleNames = std::to_array<std::string_view>(
    {"solid", "one-way", "hazard", "ladder", "scenery", "spring", "checkpoint", "goal", "spawn"});
constexpr auto kChosenRoles =
    std::to_array({Role::solid, Role::one_way, Role::hazard, Role::ladder, Role::scenery});

constexpr std::string_view name_of(Role role) {
  return kRoleNames[static_cast<std::size_t>(role)];
}

struct MapChoices {
  std::map<std::string, Role> roles{};  // by "layer", or "layer:value" in an IntGrid
  // Feet, in the editor's coordinates, which stay as a map grows.
  std::optional<Vec2> spawn{};
  std::optional<Vec2> goal{};
  std::string pick{};  // of an LDtk project's worlds and levels

  // Places belong to what was picked before.
  void set_pick(std::string_view name) {
    if (pick != name) {
      *this = {.roles = roles, .pick = std::string(name)};
    }
  }

  bool operator==(const MapChoices&) const = default;
};

// Changes to those from the command line, as they were typed.
struct MapFlags {
  std::vector<std::pair<std::string, Role>> roles{};
  std::optional<Vec2> spawn{};  // in the room's coordinates
  std::optional<Vec2> goal{};
  std::string pick{};
  bool forget = false;

  bool operator==(const MapFlags&) const = default;
};

}  // namespace hangtime

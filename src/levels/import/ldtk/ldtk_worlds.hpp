// Chooses which of an LDtk project's levels make up the room, and positions them. A "pick" is one
// such choice: a world, a level, or a level joined with its neighbours.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "levels/import/fields.hpp"

namespace hangtime {

struct LdtkLevel {
  Fields entry;
  std::string name;  // "World/Level" where there are several worlds
  Box box;
  double depth = 0;
  std::size_t world = 0;
  std::size_t group = 0;  // the index of the first level in its connected group
};

struct LdtkPick {
  std::string name;  // as in LdtkWorlds::picks
  std::vector<const LdtkLevel*> levels;
};

class LdtkWorlds {
 public:
  using SpawnRank = std::function<int(const LdtkLevel&)>;

  explicit LdtkWorlds(const Fields& project);

  // Lists every pick: each world if there are several, each level, and "Level+" for each group of
  // neighbours.
  [[nodiscard]] std::vector<std::string> picks() const;

  // Finds a pick by name, ignoring letter case.
  [[nodiscard]] std::optional<LdtkPick> find(std::string_view name, const SpawnRank& rank) const;

  // Returns the default pick: the level with the likeliest spawn, or else the first, joined with
  // its neighbours if they fit in a room.
  [[nodiscard]] LdtkPick usual(const SpawnRank& rank, std::optional<std::size_t> world = {}) const;

  // Returns the level that is stored in the separate level file `file`, or null.
  [[nodiscard]] const LdtkLevel* kept_in(const fs::path& file, const fs::path& project) const;

 private:
  struct World {
    std::string name;
    bool is_linear = false;
  };

  void add_world(const Fields& world, bool is_one_of_many);
  void group_levels();
  [[nodiscard]] LdtkPick with_neighbours(const LdtkLevel& level) const;
  [[nodiscard]] bool fits_in_a_room(const LdtkPick& pick) const;

  double tile_size_;
  std::vector<World> worlds_;
  std::vector<LdtkLevel> levels_;
};

}  // namespace hangtime

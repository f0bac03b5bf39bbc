// Makes the description's tiles from the tiles of a TileSet's atlases.
#pragma once

#include <map>
#include <optional>
#include <tuple>

#include "levels/import/godot/player.hpp"
#include "levels/import/godot/textures.hpp"
#include "levels/import/godot/tile_grids.hpp"

namespace hangtime::godot {

class TileSets {
 public:
  TileSets(Project& project, Textures& textures, const PlayerLayers& player)
      : project_(project), textures_(textures), player_(player) {}

  // Returns a cell without a position, whose tile is drawn at `scale` times its own size. Returns
  // nothing if the tile set no longer has the tile.
  std::optional<Cell> find(const GridCell& cell, const TileGrid& grid, Vec2 scale);

 private:
  using Key = std::tuple<const Section*, std::uint64_t, int, double, double>;

  Project& project_;
  Textures& textures_;
  PlayerLayers player_;
  std::map<Key, std::optional<Cell>> made_;
};

}  // namespace hangtime::godot

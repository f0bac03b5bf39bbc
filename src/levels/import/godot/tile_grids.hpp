// Decodes the cells of TileMapLayer and TileMap nodes.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "levels/import/godot/scene_tree.hpp"

namespace hangtime::godot {

struct GridCell {
  std::int16_t x = 0;
  std::int16_t y = 0;
  std::uint16_t source = 0;
  std::uint16_t column = 0;  // in the source's atlas
  std::uint16_t row = 0;
  std::uint16_t alternative = 0;
  Flips flips{};
};

// A TileMapLayer, or one layer of a TileMap.
struct TileGrid {
  const Section* tile_set = nullptr;
  Vec2 cell_size{};
  std::string name{};  // only for a TileMap's layer
  std::int64_t z = 0;  // added to its node's
  Colour tint{};
  bool collides = true;
  std::vector<GridCell> cells{};

  [[nodiscard]] Vec2 centre_of(const GridCell& cell) const {
    return times({cell.x + 0.5, cell.y + 0.5}, cell_size);
  }
};

using TileGrids = std::map<const Node*, std::vector<TileGrid>>;

// Leaves out grids that are empty or disabled. A cell that holds a scene becomes a node of `tree`.
TileGrids read_tile_grids(SceneTree& tree, Project& project);

// The atlas or scene collection that a cell's tile is from, or null.
const Section* source_of(const GridCell& cell, const TileGrid& grid, Project& project);

}  // namespace hangtime::godot

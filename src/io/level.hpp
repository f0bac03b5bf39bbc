// A room, and what is needed to draw it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "sim/geometry.hpp"
#include "sim/room.hpp"

namespace hangtime {

enum class Tile : std::uint8_t { empty, solid, one_way, spikes, spring, checkpoint, goal, sign };

class TileMap {
 public:
  TileMap(int columns, int rows)
      : columns_(columns), rows_(rows), tiles_(index(0, rows), Tile::empty) {}

  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] int rows() const { return rows_; }

  // Empty outside the map.
  [[nodiscard]] Tile at(int column, int row) const {
    const bool inside = column >= 0 && column < columns_ && row >= 0 && row < rows_;
    return inside ? tiles_[index(column, row)] : Tile::empty;
  }

  void set(int column, int row, Tile tile) { tiles_[index(column, row)] = tile; }

  bool operator==(const TileMap&) const = default;

 private:
  [[nodiscard]] std::size_t index(int column, int row) const {
    return static_cast<std::size_t>(row) * static_cast<std::size_t>(columns_) +
           static_cast<std::size_t>(column);
  }

  int columns_;
  int rows_;
  std::vector<Tile> tiles_;
};

struct Sign {
  Vec2 feet;
  std::string text;
};

struct Level {
  Room room;
  TileMap tiles;
  std::vector<Sign> signs;
};

}  // namespace hangtime

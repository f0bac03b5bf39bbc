// A level: the room that is simulated, plus the tiles, signs and metadata needed to present it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "sim/geometry.hpp"
#include "sim/room.hpp"

namespace hangtime {

// Spikes and springs are named for the way they face.
enum class Tile : std::uint8_t {
  empty,
  solid,
  ice,
  one_way,
  ramp_up,  // rises to the right
  ramp_down,
  ramp_longer,  // stretches the ramp on its left
  ramp_taller,  // stretches the ramp below it
  spikes,
  spikes_down,
  spikes_left,
  spikes_right,
  spring,
  spring_left,
  spring_right,
  bumper,
  ladder,
  berry,
  checkpoint,
  goal,
  sign,
  ruler_across,
  ruler_down,
};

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

// A horizontal or vertical line that is drawn with its length.
struct Ruler {
  Vec2 from;
  Vec2 to;
};

enum class Sky : std::uint8_t { dusk, day, dawn, night, cavern, city };

// In the order of Sky, and of the bands of each background sheet.
constexpr auto kSkyNames =
    std::to_array<std::string_view>({"dusk", "day", "dawn", "night", "cavern", "city"});

enum class GroundArt : std::uint8_t { turf, basalt, brick };

// In the order of GroundArt.
constexpr auto kGroundNames = std::to_array<std::string_view>({"turf", "basalt", "brick"});

// A level's metadata. Any string that the level doesn't provide is empty.
struct LevelInfo {
  std::string name;            // of a built-in level
  std::filesystem::path path;  // empty for a room that came in a link or a replay
  std::string text;            // a text room as it was read
  std::string title;
  std::string about;
  std::string preset;  // the preset that the level was made for
  std::string next;    // the level that its finish leads to
  Sky sky = Sky::dusk;
  GroundArt ground = GroundArt::turf;
};

struct ImportedMap;

struct Level {
  Room room;
  TileMap tiles;
  std::vector<Sign> signs;
  std::vector<Ruler> rulers{};
  LevelInfo info{};
  std::shared_ptr<const ImportedMap> imported{};  // null for a text room
};

// Formats the level's size: "60 by 20 tiles of 16 px".
std::string size_text(const Level& level);

}  // namespace hangtime

// The table of everything that can be drawn in a sketch.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "levels/level.hpp"

namespace hangtime {

enum class Brush : std::uint8_t {
  erase,
  solid,
  ice,
  plank,
  ramp,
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
  spawn,
  creature,
  platform,
  sign,
  ruler_across,
  ruler_down,
};

// What a drag with a brush makes.
enum class BrushKind : std::uint8_t {
  tiles,   // a tile on every cell of the stroke or the rectangle
  single,  // one thing, where the drag ends
  piece,   // one thing, as large as the rectangle between the drag's ends
};

struct BrushInfo {
  Brush brush;
  std::string_view name;
  char letter;  // in a text room; for a ramp, a platform or a sign, only an example
  Tile tile;    // empty for what is not a tile
  BrushKind kind;
  std::string_view hint;
};

// In the order of Brush.
// clang-format off
constexpr auto kBrushes = std::to_array<BrushInfo>({
    {Brush::erase, "Erase", '.', Tile::empty, BrushKind::tiles, "Clears tiles"},
    {Brush::solid, "Solid", '#', Tile::solid, BrushKind::tiles, "Ground and walls"},
    {Brush::ice, "Ice", 'I', Tile::ice, BrushKind::tiles, "Solid and slippery"},
    {Brush::plank, "Plank", '=', Tile::one_way, BrushKind::tiles, "Solid only from above"},
    {Brush::ramp, "Ramp", '/', Tile::ramp_up, BrushKind::piece, "Drag along the slope"},
    {Brush::spikes, "Spikes", '^', Tile::spikes, BrushKind::tiles, "Stand on a floor"},
    {Brush::spikes_down, "Spikes down", 'v', Tile::spikes_down, BrushKind::tiles, "Hang from a ceiling"},
    {Brush::spikes_left, "Spikes left", '{', Tile::spikes_left, BrushKind::tiles, "Point left from a wall"},
    {Brush::spikes_right, "Spikes right", '}', Tile::spikes_right, BrushKind::tiles, "Point right from a wall"},
    {Brush::spring, "Spring", 'S', Tile::spring, BrushKind::tiles, "Throws the player up"},
    {Brush::spring_left, "Spring left", '<', Tile::spring_left, BrushKind::tiles, "Throws the player left"},
    {Brush::spring_right, "Spring right", '>', Tile::spring_right, BrushKind::tiles, "Throws the player right"},
    {Brush::bumper, "Bumper", 'O', Tile::bumper, BrushKind::tiles, "Throws the player away from it"},
    {Brush::ladder, "Ladder", 'H', Tile::ladder, BrushKind::tiles, "Climbed with up and down"},
    {Brush::berry, "Berry", '*', Tile::berry, BrushKind::tiles, "Something to collect"},
    {Brush::checkpoint, "Checkpoint", 'C', Tile::checkpoint, BrushKind::tiles, "A column of them is one tall checkpoint"},
    {Brush::goal, "Goal", 'G', Tile::goal, BrushKind::tiles, "Ends the run"},
    {Brush::spawn, "Spawn", 'P', Tile::empty, BrushKind::single, "Where a run starts"},
    {Brush::creature, "Creature", '&', Tile::empty, BrushKind::single, "Walks the floor below it"},
    {Brush::platform, "Platform", 'A', Tile::empty, BrushKind::piece, "Drag out its size, then its path"},
    {Brush::sign, "Sign", '1', Tile::sign, BrushKind::single, "Shows a line of text"},
    {Brush::ruler_across, "Ruler across", '-', Tile::ruler_across, BrushKind::tiles, "A row that shows its length"},
    {Brush::ruler_down, "Ruler down", '|', Tile::ruler_down, BrushKind::tiles, "A column that shows its height"},
});
// clang-format on

constexpr const BrushInfo& info_of(Brush brush) {
  return kBrushes[static_cast<std::size_t>(brush)];
}

}  // namespace hangtime

// A level as its editor saved it, in terms that belong to neither editor. It says what is where and
// what it is called. What that means for play is left to rules.hpp.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/pixels.hpp"
#include "sim/geometry.hpp"

namespace hangtime {

struct Property {
  std::string name;
  std::string value;
};

// All that an author can write on a thing.
struct Labels {
  std::string name{};
  std::string kind{};  // its class
  std::vector<Property> properties{};
};

struct MapImage {
  fs::path path;
  std::optional<Colour> clear{};  // a colour that stands for no pixel
};

struct Outline {
  enum class Form : std::uint8_t { point, box, polygon, line };

  Form form = Form::point;
  std::vector<Vec2> points;  // a box has its four corners
};

// The axes are swapped first.
struct Flips {
  bool across = false;
  bool down = false;
  bool diagonal = false;
};

struct TileShape {
  Labels labels;
  Outline outline;  // from the top-left of the tile's picture, at the picture's own size
};

struct TileFrame {
  std::uint32_t tile = 0;
  double until = 0;  // seconds into the loop
};

// A tile of a tileset, a whole image, or a value of an IntGrid.
struct MapTile {
  Labels labels{};
  std::optional<std::size_t> image{};
  Box source{};   // in that image
  Vec2 size{};    // as drawn in a grid
  Vec2 offset{};  // of the picture from where it would be
  std::vector<TileShape> shapes{};
  std::vector<TileFrame> frames{};
  int value = 0;
  std::optional<Colour> colour{};  // of a value
};

// A tile in a grid. Its picture shares the cell's bottom-left corner.
struct Cell {
  std::int32_t x = 0;  // px: the cell's top-left
  std::int32_t y = 0;
  std::uint32_t tile = 0;
  Flips flips{};
  std::uint8_t alpha = 0xff;
};

// A tile's picture, anywhere and at any size.
struct Stamp {
  std::uint32_t tile = 0;
  Box box;  // before it is turned
  Flips flips{};
  Vec2 pivot{};
  double degrees = 0;    // clockwise, about the pivot
  bool repeats = false;  // at its own size, from the pivot, all over the box
};

struct MapObject {
  Labels labels;
  Outline outline;
  std::optional<Stamp> stamp{};
  bool visible = true;
};

struct MapLayer {
  enum class Kind : std::uint8_t { tiles, values, auto_tiles, objects, picture };

  Kind kind = Kind::tiles;
  std::string path{};  // "group/name"
  Labels labels{};
  std::vector<Labels> groups{};  // those that it is in, nearest first
  Vec2 cell_size{};
  Vec2 offset{};  // added to every position in it
  Vec2 parallax{1, 1};
  Colour tint{};  // its alpha is the opacity
  bool visible = true;
  std::vector<Cell> tiles{};   // in the order of drawing
  std::vector<Cell> values{};  // of an IntGrid, whose tiles only show them
  std::vector<MapObject> objects{};
  std::vector<Stamp> pictures{};  // whole images, which are only ever drawn
};

// A Tiled map is one area, and each LDtk level is one.
struct MapArea {
  Box box;
  std::optional<Colour> colour{};
};

struct MapDescription {
  std::string editor;
  double tile_size = 0;
  std::vector<MapArea> areas;
  std::vector<MapLayer> layers;  // from back to front
  std::vector<MapTile> tiles;
  std::vector<MapImage> images;
  Vec2 parallax_origin;
  std::vector<std::string> picks;  // the worlds and levels that could be played in its place
  std::string picked;              // the one of those that this is
  bool is_as_picked = false;       // and not just the usual one
  std::string about;               // which levels it holds
  Warnings warnings;
};

}  // namespace hangtime

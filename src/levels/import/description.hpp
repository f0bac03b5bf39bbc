// An editor-neutral description of a map: what is where, and what it is called. Every importer
// produces this, and rules.hpp decides what each part does in play.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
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

// The text that an author can attach to a layer, tile or object.
struct Labels {
  std::string name{};
  std::string kind{};  // a Tiled class, an LDtk entity, a Godot scene or a GameMaker object
  std::vector<Property> properties{};
  // Further names, nearest first: a GameMaker object's parents, or a Godot node's base scenes,
  // groups and script.
  std::vector<std::string> parents{};
};

// What an engine's own data says about collision. The rules only guess where it is unstated.
enum class Collision : std::uint8_t {
  unstated,
  none,  // it has no shape, or none that the player's mask meets
  solid,
  one_way,
  trigger,  // it notices the player without stopping them, as a Godot area does
  actor,    // a body that a script or physics moves: the player, an enemy or a crate
};

struct MapImage {
  fs::path path;
  std::optional<Colour> clear{};  // the colour key, which is drawn as transparent
};

struct Outline {
  enum class Form : std::uint8_t { point, box, polygon, line };

  Form form = Form::point;
  std::vector<Vec2> points;  // a box has its four corners
};

// How a tile is mirrored. The diagonal flip, which swaps x and y, is applied first.
struct Flips {
  bool across = false;
  bool down = false;
  bool diagonal = false;
};

struct TileShape {
  Labels labels;
  Outline outline;  // from the top-left of the tile's picture, at the picture's own size
  Collision collision = Collision::unstated;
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
  Vec2 offset{};  // px, added to the position where the tile is drawn
  std::vector<TileShape> shapes{};
  std::vector<TileFrame> frames{};
  int value = 0;
  std::optional<Colour> colour{};  // only for an IntGrid value
  std::string id{};                // "terrain:12": names the tile in every level that uses it
  Collision collision = Collision::unstated;  // once stated, only `shapes` collide
};

// A tile in a grid. Its picture shares the cell's bottom-left corner.
struct Cell {
  std::int32_t x = 0;  // px: the cell's top-left
  std::int32_t y = 0;
  std::uint32_t tile = 0;
  Flips flips{};
  std::uint8_t alpha = 0xff;
};

// A tile drawn off the grid, at any position, size and rotation.
struct Stamp {
  std::uint32_t tile = 0;
  Box box;  // before rotation
  Flips flips{};
  Vec2 pivot{};
  double degrees = 0;    // clockwise, about the pivot
  bool repeats = false;  // tiles the box at the image's own size, starting at the pivot
  std::uint8_t alpha = 0xff;
};

// The path that a level gives an object.
struct Travel {
  std::vector<Vec2> points;  // at least two, in px from where the object is described
  double seconds = 0;        // from the first point to the end; 0 if the level doesn't say
  bool loops = false;        // goes on from the last point to the first, instead of turning back
  bool steady = true;        // keeps its speed, instead of easing at each end
};

// A property that points at another object, or at places.
struct ObjectLink {
  std::string name;
  std::string target{};        // a MapObject::id
  std::vector<Vec2> points{};  // px from where the object is described
};

struct MapObject {
  Labels labels;
  Outline outline;
  std::optional<Stamp> stamp{};
  bool visible = true;
  std::string id{};  // names it alone, across edits: its editor's id, or a Godot node's path
  Collision collision = Collision::unstated;
  std::vector<Outline> more_outlines{};  // a body may have several shapes
  std::vector<Stamp> more_stamps{};      // and several sprites, drawn after `stamp`
  std::optional<Travel> travel{};
  std::vector<ObjectLink> links{};
};

struct MapLayer {
  enum class Kind : std::uint8_t { tiles, values, auto_tiles, objects, picture };

  Kind kind = Kind::tiles;
  std::string path{};  // "group/name"
  Labels labels{};
  std::vector<Labels> groups{};  // the enclosing groups, innermost first
  Vec2 cell_size{};
  Vec2 offset{};  // px, added to every position in the layer
  Vec2 parallax{1, 1};
  Colour tint{};  // its alpha is the opacity
  bool visible = true;
  std::vector<Cell> tiles{};   // in the order of drawing
  std::vector<Cell> values{};  // an IntGrid's cells; its `tiles` are only art
  std::vector<MapObject> objects{};
  std::vector<Stamp> pictures{};  // whole images, which are only ever drawn
  // What is left of each cell that its level's edge cuts, by its index in `tiles` or `values`.
  std::map<std::size_t, Box> cut_tiles{};
  std::map<std::size_t, Box> cut_values{};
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
  std::vector<std::string> picks;  // the LDtk worlds and levels that can be chosen
  std::string picked;              // the entry of `picks` that was loaded
  bool pick_was_found = false;     // false if the default pick was loaded instead
  std::string about;               // names the loaded levels, for display
  Warnings warnings;
};

}  // namespace hangtime

#include "export/tiled_map.hpp"

#include <fmt/format.h>

#include <pugixml.hpp>
#include <sstream>
#include <string_view>

#include "base/limits.hpp"
#include "levels/import/native_parts.hpp"
#include "levels/sketch/pieces.hpp"
#include "levels/text/room_directives.hpp"
#include "levels/text/text_room.hpp"

namespace hangtime {
namespace {

// What each tile of the picture is, as tiled_tiles in scripts/art_tiles.py lays them out. A
// letter's several tiles differ only in how they join their neighbours.
constexpr std::string_view kTilesetLetters =
    "################"
    "IIIIIIIIIIIIIIII"
    "====CCGG^V{}S<>O"
    "H*/\\&P1-|";
constexpr int kTilesetColumns = 16;
constexpr int kTilesetRows = 4;
constexpr int kTiledTileSide = static_cast<int>(kTextTileSize);

int gid_of_letter(char letter) {
  return static_cast<int>(kTilesetLetters.find(letter)) + 1;
}

bool is_part_of_a_ramp(Tile tile) {
  return tile >= Tile::ramp_up && tile <= Tile::ramp_taller;
}

// Ramps and signs are objects, so their cells are empty.
int gid_in_layer(const TileMap& tiles, int x, int y) {
  const Tile tile = tiles.at(x, y);
  if (tile == Tile::empty || tile == Tile::sign || is_part_of_a_ramp(tile)) {
    return 0;
  }
  const auto joins = [&](int across, int down, int bit) {
    const Tile other = tiles.at(x + across, y + down);
    const bool is_ground = other == Tile::ice || is_part_of_a_ramp(other);
    return other == tile || (tile == Tile::solid && is_ground) ? bit : 0;
  };
  const int first = gid_of_letter(letter_of(tile));
  if (tile == Tile::solid || tile == Tile::ice) {
    return first + joins(-1, 0, 1) + joins(1, 0, 2) + joins(0, -1, 4) + joins(0, 1, 8);
  }
  if (tile == Tile::one_way) {
    return first + joins(-1, 0, 1) + joins(1, 0, 2);
  }
  return first + (tile == Tile::checkpoint || tile == Tile::goal ? joins(0, -1, 1) : 0);
}

std::string tile_layer_csv(const TileMap& tiles) {
  std::string csv;
  for (int y = 0; y < tiles.rows(); ++y) {
    csv += '\n';
    for (int x = 0; x < tiles.columns(); ++x) {
      csv += std::to_string(gid_in_layer(tiles, x, y)) + ',';
    }
  }
  csv.back() = '\n';
  return csv;
}

template <class Value>
void set_xml(pugi::xml_node node, const char* name, Value value) {
  node.append_attribute(name) = value;
}

void add_tiled_property(pugi::xml_node owner, const char* name, const std::string& value) {
  const pugi::xml_node property = owner.append_child("properties").append_child("property");
  set_xml(property, "name", name);
  set_xml(property, "value", value.c_str());
}

void add_tileset(pugi::xml_node map) {
  pugi::xml_node tileset = map.append_child("tileset");
  set_xml(tileset, "firstgid", 1);
  set_xml(tileset, "name", "Hangtime");
  set_xml(tileset, "tilewidth", kTiledTileSide);
  set_xml(tileset, "tileheight", kTiledTileSide);
  set_xml(tileset, "tilecount", kTilesetColumns * kTilesetRows);
  set_xml(tileset, "columns", kTilesetColumns);
  const pugi::xml_node image = tileset.append_child("image");
  set_xml(image, "source", kTiledImageName);
  set_xml(image, "width", kTilesetColumns * kTiledTileSide);
  set_xml(image, "height", kTilesetRows * kTiledTileSide);
  int id = 0;
  for (const char letter : kTilesetLetters) {
    const pugi::xml_node tile = tileset.append_child("tile");
    set_xml(tile, "id", id++);
    set_xml(tile, "type", std::string(name_of(role_of_letter(letter))).c_str());
    add_tiled_property(tile, kTileProperty, {letter});
  }
}

class TiledObjects {
 public:
  TiledObjects(pugi::xml_node group, const Sketch& sketch) : group_(group), sketch_(sketch) {}

  [[nodiscard]] int next_id() const { return next_id_; }

  // A thing is added at its top left cell, so they are in the order that the text room has them.
  void add_thing_at(GridCell cell) {
    const char letter = sketch_.at(cell);
    if (letter == 'P' || letter == '&') {
      add(letter == 'P' ? "spawn" : "creature", {cell, cell}, letter);
    } else if (const auto ramp = ramp_at(sketch_, cell); ramp && ramp->area.first == cell) {
      add("ramp", ramp->area, ramp->rises ? '/' : '\\');
    } else if (const auto sign = sign_at(sketch_, cell); sign && sign->area.first == cell) {
      add_tiled_property(add("sign", {cell, cell}, '1'), kSignProperty, sign->text);
    } else if (const auto platform = platform_at(sketch_, cell);
               platform && platform->area.first == cell) {
      add_tiled_property(add("platform", platform->area, std::nullopt), kPlatformProperty,
                         sketch_.directive(fmt::format("@platform {}", letter)));
    }
  }

 private:
  // Tiled places an object that has a picture by its bottom left corner.
  pugi::xml_node add(const char* name, const CellBox& area, std::optional<char> picture) {
    const Box box = sketch_.box_of(area);
    const pugi::xml_node object = group_.append_child("object");
    set_xml(object, "id", next_id_++);
    set_xml(object, "name", name);
    if (picture) {
      set_xml(object, "gid", gid_of_letter(*picture));
    }
    set_xml(object, "x", box.left);
    set_xml(object, "y", picture ? box.bottom : box.top);
    set_xml(object, "width", size_of(box).x);
    set_xml(object, "height", size_of(box).y);
    return object;
  }

  pugi::xml_node group_;
  const Sketch& sketch_;
  int next_id_ = 1;
};

}  // namespace

std::string tiled_map_of(const Level& level) {
  pugi::xml_document document;
  pugi::xml_node map = document.append_child("map");
  set_xml(map, "version", "1.8");
  set_xml(map, "orientation", "orthogonal");
  set_xml(map, "renderorder", "right-down");
  set_xml(map, "width", level.tiles.columns());
  set_xml(map, "height", level.tiles.rows());
  set_xml(map, "tilewidth", kTiledTileSide);
  set_xml(map, "tileheight", kTiledTileSide);
  set_xml(map, "backgroundcolor", "#3b3a64");
  add_tileset(map);

  pugi::xml_node layer = map.append_child("layer");
  set_xml(layer, "id", 1);
  set_xml(layer, "name", "Tiles");
  set_xml(layer, "width", level.tiles.columns());
  set_xml(layer, "height", level.tiles.rows());
  const pugi::xml_node data = layer.append_child("data");
  set_xml(data, "encoding", "csv");
  data.text() = tile_layer_csv(level.tiles).c_str();

  const pugi::xml_node group = map.append_child("objectgroup");
  set_xml(group, "id", 2);
  set_xml(group, "name", "Things");
  const Sketch sketch(level.info.text);
  TiledObjects objects(group, sketch);
  for_each_cell(sketch.bounds(), [&](GridCell cell) { objects.add_thing_at(cell); });
  if (static_cast<std::size_t>(objects.next_id() - 1) > kMostMapObjects) {
    throw UserError(fmt::format("The room has too many ramps for a map: the limit is {} objects.",
                                kMostMapObjects));
  }
  set_xml(map, "nextlayerid", 3);
  set_xml(map, "nextobjectid", objects.next_id());

  std::ostringstream text;
  document.save(text, " ");
  return text.str();
}

std::string tiled_image(const ShippedFiles& shipped) {
  return read_binary(shipped.sprite("tiled"), kMebibyte);
}

}  // namespace hangtime

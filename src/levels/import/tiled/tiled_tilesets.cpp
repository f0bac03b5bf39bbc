#include "levels/import/tiled/tiled_tilesets.hpp"

#include <cmath>
#include <iterator>
#include <utility>

#include "base/text.hpp"
#include "levels/import/image_size.hpp"

namespace hangtime {
namespace {

constexpr std::uint32_t kIdBits = 0x0FFFFFFF;  // masks three flip flags and the hex rotation flag

std::uint32_t id_in(const Fields& fields, std::string_view key) {
  return static_cast<std::uint32_t>(fields.whole(key, 0, kIdBits));
}

Vec2 anchor_of(std::string_view alignment) {
  if (alignment.empty() || alignment == "unspecified") {
    return {0, 1};
  }
  const auto share = [](bool first, bool last) {
    return 0.5 - (first ? 0.5 : 0) + (last ? 0.5 : 0);
  };
  return {share(alignment.ends_with("left"), alignment.ends_with("right")),
          share(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

// "tiles" is a list since Tiled 1.2. Before that it was an object keyed by id, and the properties
// were in "tileproperties".
std::map<std::uint32_t, Fields> tiles_described_by(const Fields& tileset) {
  std::map<std::uint32_t, Fields> tiles;
  const Json& by_id = tileset.child("tiles").json();
  if (!by_id.is_object()) {
    tileset.each("tiles", [&](const Fields& tile) { tiles.emplace(id_in(tile, "id"), tile); });
    return tiles;
  }
  for (auto tile = by_id.begin(); tile != by_id.end(); ++tile) {
    tiles.emplace(id_in({Json{{"id", tile.key()}}, tileset.where()}, "id"),
                  Fields(tile.value(), tileset.where()));
  }
  return tiles;
}

FoundTile found_in(const Fields& tileset, std::uint32_t tile) {
  return {tile, anchor_of(tileset.text("objectalignment")),
          tileset.child("tileoffset").pair("x", "y"),
          tileset.text("fillmode") == "preserve-aspect-fit"};
}

// Since Tiled 1.9 a tileset may have its tiles drawn at the size of the map's grid.
void place_in_cell(MapTile& tile, const Fields& tileset, Vec2 grid) {
  const FoundTile how = found_in(tileset, 0);
  tile.offset = how.offset;
  if (tileset.text("tilerendersize") == "grid") {
    const Box drawn = box_drawn_in(box_at({}, grid), tile.size, how);
    tile.size = size_of(drawn);
    tile.offset = {drawn.left, drawn.bottom - grid.y};
  }
}

}  // namespace

Box box_drawn_in(const Box& box, Vec2 own, const FoundTile& how) {
  const Vec2 room = size_of(box);
  const Vec2 size = how.keeps_aspect ? own * std::min(room.x / own.x, room.y / own.y) : room;
  const Vec2 offset{how.offset.x * size.x / own.x, how.offset.y * size.y / own.y};
  return box_at(Vec2{box.left, box.top} + (room - size) * 0.5 + offset, size);
}

Flips flips_of(std::uint32_t gid) {
  return {(gid & 0x80000000U) != 0, (gid & 0x40000000U) != 0, (gid & 0x20000000U) != 0};
}

bool is_blank(std::uint32_t gid) {
  return (gid & kIdBits) == 0;
}

void TiledTilesets::open_those_of(const TiledFile& file) {
  const auto [table, is_new] = gid_tables_.try_emplace(&file);
  const auto add = [&, &own = table->second](const Fields& reference) {
    const auto first = static_cast<std::uint32_t>(reference.whole("firstgid", 1, kIdBits, 1));
    const bool is_missing =
        reference.has("source") && !is_file(context_.locate(file.path, reference.text("source")));
    try {
      own.by_first_gid[first] = &tileset_at(reference, file);
    } catch (const UserError& error) {
      if (!is_missing) {
        throw;
      }
      own.by_first_gid[first] = nullptr;
      own.failures[first] = error.what();
      context_.map.warnings.push_back(own.failures[first] + ", but none of its tiles is used");
    }
  };
  if (is_new) {
    file.fields().each("tilesets", add);
    if (file.fields().has("tileset")) {
      add(file.fields().child("tileset"));
    }
  }
}

TiledTilesets::Tileset& TiledTilesets::tileset_at(const Fields& reference, const TiledFile& file) {
  const bool external = reference.has("source");
  const TiledFile& home = external
                              ? objects_.open(context_.locate(file.path, reference.text("source")),
                                              "tileset", reference)
                              : file;
  const Fields fields = external ? home.fields() : reference;
  const auto [place, is_new] = tilesets_.emplace(&fields.json(), Tileset{fields, &home});
  if (is_new) {
    place->second.described = tiles_described_by(fields);
  }
  return place->second;
}

FoundTile TiledTilesets::find(std::uint32_t gid, const TiledFile& file) {
  gid &= kIdBits;
  GidTable& table = gid_tables_.at(&file);
  if (const auto known = table.found.find(gid); known != table.found.end()) {
    return known->second;
  }
  const auto after = table.by_first_gid.upper_bound(gid);
  if (after == table.by_first_gid.begin()) {
    return table.found[gid] = {context_.add_tile(stray(file.fields()), file.fields())};
  }
  if (std::prev(after)->second == nullptr) {
    throw UserError(table.failures.at(std::prev(after)->first));
  }
  Tileset& tileset = *std::prev(after)->second;
  const std::uint32_t id = gid - std::prev(after)->first;
  const std::uint32_t tile = still_of(tileset, id);
  if (tileset.described.contains(id) && context_.map.tiles[tile].frames.empty()) {
    animate(tile, tileset, tileset.described.at(id));
  }
  return table.found[gid] = found_in(tileset.fields, tile);
}

// Tiled goes by the image itself, which may have changed since its size was saved.
MapTile TiledTilesets::picture_of(const Fields& owner, const TiledFile& file) {
  const fs::path path = context_.locate(file.path, owner.text("image"));
  const Vec2 saved = owner.pair("imagewidth", "imageheight");
  const Vec2 size = image_size(path).value_or(saved.x >= 1 && saved.y >= 1 ? saved : grid_);
  return {.image = context_.add_image({path, owner.colour("transparentcolor")}, owner),
          .source = box_at({}, size),
          .size = size};
}

std::uint32_t TiledTilesets::still_of(Tileset& tileset, std::uint32_t id) {
  if (const auto known = tileset.stills.find(id); known != tileset.stills.end()) {
    return known->second;
  }
  const Fields& fields = tileset.fields;
  const auto found = tileset.described.find(id);
  const Fields described = found == tileset.described.end() ? fields.child("") : found->second;
  MapTile tile;
  if (!described.text("image").empty()) {
    tile = picture_of(described, *tileset.file);
    tile.source = box_at(described.pair("x", "y"), described.pair("width", "height", tile.size));
  } else if (!fields.text("image").empty()) {
    tile = cut_from_sheet(tileset, id);
  } else {
    tile = found == tileset.described.end() ? stray(fields) : MapTile{.source = box_at({}, grid_)};
  }
  tile.size = size_of(tile.source);
  if (tile.size.x < 1 || tile.size.y < 1) {
    throw fields.error(fmt::format("tile {} has no size", id));
  }
  const std::string name = fields.label("name");
  tile.id = fmt::format("{}:{}", name.empty() ? tileset.file->path.stem().string() : name, id);
  place_in_cell(tile, fields, grid_);
  add_details(tile, tileset, described);
  const Json old{{"properties", fields.child("tileproperties").child(std::to_string(id)).json()}};
  for (Property& property : objects_.labels_of(Fields(old, fields.where()), "").properties) {
    tile.labels.properties.push_back(std::move(property));
  }
  return tileset.stills[id] = context_.add_tile(std::move(tile), fields);
}

MapTile TiledTilesets::cut_from_sheet(Tileset& tileset, std::uint32_t id) {
  const Fields& fields = tileset.fields;
  if (!tileset.sheet) {
    tileset.sheet = picture_of(fields, *tileset.file);
  }
  const auto length = [&](std::string_view key, double least, double otherwise) {
    return static_cast<double>(fields.whole(key, least, kMostImageSide, std::lround(otherwise)));
  };
  const Vec2 size{length("tilewidth", 1, grid_.x), length("tileheight", 1, grid_.y)};
  const double margin = length("margin", 0, 0);
  const double spacing = length("spacing", 0, 0);
  const double columns =
      std::max(1.0, std::floor((tileset.sheet->size.x - margin + spacing) / (size.x + spacing)));
  const Vec2 corner{margin + std::fmod(id, columns) * (size.x + spacing),
                    margin + std::floor(id / columns) * (size.y + spacing)};
  const bool is_past_the_end = corner.y + size.y > tileset.sheet->size.y &&
                               id >= fields.number("tilecount") && fields.has("imageheight");
  return is_past_the_end ? stray(fields)
                         : MapTile{.image = tileset.sheet->image, .source = box_at(corner, size)};
}

void TiledTilesets::add_details(MapTile& tile, const Tileset& tileset, const Fields& described) {
  tile.labels = objects_.labels_of(described, class_of(described));
  described.child("objectgroup").each("objects", [&](const Fields& object) {
    const TemplateChain chain = objects_.chain_of(object, *tileset.file);
    TileShape shape{objects_.object_of(chain).labels, objects_.outline_of(chain)};
    if (shape.outline.form != Outline::Form::point) {
      tile.shapes.push_back(std::move(shape));
    }
  });
}

void TiledTilesets::animate(std::uint32_t tile, Tileset& tileset, const Fields& described) {
  std::vector<TileFrame> frames;
  double seconds = 0;
  described.each("animation", [&](const Fields& frame) {
    seconds += std::max(frame.number("duration"), 1.0) / 1000;
    frames.push_back({still_of(tileset, id_in(frame, "tileid")), seconds});
  });
  context_.map.tiles[tile].frames = std::move(frames);
}

MapTile TiledTilesets::stray(const Fields& where) {
  if (!std::exchange(warned_of_strays_, true)) {
    context_.map.warnings.emplace_back(
        where.error("some tiles are in no tileset, so they have no picture").what());
  }
  return {.source = box_at({}, grid_), .size = grid_};
}

}  // namespace hangtime

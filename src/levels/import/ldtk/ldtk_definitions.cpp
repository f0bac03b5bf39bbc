#include "levels/import/ldtk/ldtk_definitions.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"

namespace hangtime {
namespace {

constexpr double kNoUid = -1;

// A tile's custom data is free text. Entries such as "solid" or "solid: true" become properties,
// and the same loose parsing handles simple JSON.
void add_custom_data(Labels& labels, std::string_view data) {
  constexpr std::string_view kAround = ":= \t\"{}";
  for (std::string_view line; !(line = take_word(data, ",;\r\n")).empty();) {
    const std::string name(take_word(line, kAround));
    const std::string value(take_word(line, kAround));
    labels.properties.push_back({label_of(name), value.empty() ? "true" : label_of(value)});
  }
}

}  // namespace

LdtkDefinitions::LdtkDefinitions(const Fields& project, fs::path path, ImportContext& context)
    : project_(project), path_(std::move(path)), context_(context) {
  const Fields all = project.child("defs");
  all.each("entities", [&](const Fields& one) { entities_.emplace(one.number("uid"), one); });
  all.each("tilesets", [&](const Fields& tileset) {
    tilesets_.emplace(tileset.number("uid"), tileset);
    index_labels(tileset.number("uid"), tileset);
  });
  all.each("layers", [&](const Fields& layer) {
    layers_.emplace(layer.number("uid"), layer);
    layer.each("intGridValuesGroups", [&](const Fields& group) {
      value_groups_.emplace(std::pair{layer.number("uid"), group.number("uid")},
                            group.label("identifier"));
    });
    double place = 0;  // before LDtk 0.8, a value was its position in this list
    layer.each("intGridValues", [&](const Fields& value) {
      value_definitions_.emplace(std::pair{layer.number("uid"), value.number("value", ++place)},
                                 value);
    });
  });
}

void LdtkDefinitions::index_labels(double uid, const Fields& tileset) {
  tileset.each("enumTags", [&](const Fields& tag) {
    const std::size_t count = tag.list("tileIds").size();
    context_.properties.spend(count, tag.where());
    for (std::size_t index = 0; index < count; ++index) {
      tile_labels_[{uid, tag.item("tileIds", index)}].properties.push_back(
          {"tag", tag.label("enumValueId")});
    }
  });
  tileset.each("customData", [&](const Fields& custom) {
    Labels& labels = tile_labels_[{uid, custom.number("tileId")}];
    const std::size_t before = labels.properties.size();
    add_custom_data(labels, custom.label("data"));
    context_.properties.spend(labels.properties.size() - before, custom.where());
  });
}

Fields LdtkDefinitions::defined(const ByUid& all, double uid) const {
  const auto found = all.find(uid);
  return found == all.end() ? project_.child("") : found->second;
}

std::uint32_t LdtkDefinitions::value_in(const Fields& layer, int value) {
  const double uid = layer.number("layerDefUid", kNoUid);
  const auto [place, is_new] = values_.try_emplace({uid, value});
  if (is_new) {
    const auto found = value_definitions_.find({uid, value});
    const Fields definition = found == value_definitions_.end() ? layer.child("") : found->second;
    Labels labels{definition.label("identifier")};
    if (const auto group = value_groups_.find({uid, definition.number("groupUid", kNoUid)});
        group != value_groups_.end() && !group->second.empty()) {
      labels.parents.push_back(group->second);
    }
    place->second = context_.add_tile(
        {.labels = std::move(labels), .value = value, .colour = definition.colour("color")}, layer);
  }
  return place->second;
}

// Before LDtk 0.6 only the layer's definition named the tileset.
Cell LdtkDefinitions::cell_in(const Fields& layer, const Fields& tile, Vec2 corner) {
  const Fields definition = defined(layers_, layer.number("layerDefUid", kNoUid));
  const double uid = layer.number(
      "__tilesetDefUid",
      definition.number("tilesetDefUid", definition.number("autoTilesetDefUid", kNoUid)));
  const double grid = layer.number("__gridSize");
  const double side = defined(tilesets_, uid).number("tileGridSize", grid);
  const std::int64_t bits = tile.whole("f", 0, 3, 0);
  const Flips flips{.across = bits % 2 == 1, .down = bits >= 2};

  // A tile of another size than the grid shares the layer's pivot with its cell. An auto layer's
  // pivot is the top-left, and a flip mirrors it. `shift` is from sharing the bottom-left.
  const bool has_pivot = layer.text("__type") == "Tiles";
  const auto share = [&](std::string_view key, bool is_flipped) {
    const double pivot = has_pivot ? std::clamp(definition.number(key), 0.0, 1.0) : 0;
    return is_flipped ? 1 - pivot : pivot;
  };
  const Vec2 shift =
      Vec2{share("tilePivotX", flips.across), share("tilePivotY", flips.down) - 1} * (grid - side);
  // A tile of whole cells fills them all, so its cell moves with it. Any other only overhangs.
  const bool is_whole = std::fmod(side, grid) == 0;
  const Vec2 at =
      corner + Vec2{tile.item("px", 0), tile.item("px", 1)} + (is_whole ? shift : Vec2{});
  const Box source = box_at({tile.item("src", 0), tile.item("src", 1)}, {side, side});
  return {static_cast<std::int32_t>(at.x), static_cast<std::int32_t>(at.y),
          tile_of(uid, source, is_whole ? Vec2{} : shift, layer), flips,
          alpha_of(tile.number("a", 1))};
}

std::uint32_t LdtkDefinitions::cut_from(const fs::path& image, const Box& source,
                                        const Fields& referrer) {
  return context_.add_tile(
      {.image = context_.add_image({image}, referrer), .source = source, .size = size_of(source)},
      referrer);
}

// A tileset with no path is LDtk's built-in icon set, which has no image file.
std::uint32_t LdtkDefinitions::tile_of(double tileset_uid, const Box& source, Vec2 offset,
                                       const Fields& referrer) {
  const auto [place, is_new] = tiles_.try_emplace(
      {tileset_uid, source.left, source.top, source.right, source.bottom, offset.x, offset.y});
  if (!is_new) {
    return place->second;
  }
  MapTile tile{.source = source, .size = size_of(source), .offset = offset};
  if (tile.size.x < 1 || tile.size.y < 1) {
    throw referrer.error("a tile has no size");
  }
  const Fields tileset = defined(tilesets_, tileset_uid);
  if (!tileset.text("relPath").empty()) {
    tile.image = context_.add_image({context_.locate(path_, tileset.text("relPath"))}, referrer);
  }
  const double pitch = std::max(tileset.number("tileGridSize") + tileset.number("spacing"), 1.0);
  const double padding = tileset.number("padding");
  const double columns =
      tileset.number("__cWid", std::ceil((tileset.number("pxWid") - 2 * padding) / pitch));
  const double id = (source.top - padding) / pitch * columns + (source.left - padding) / pitch;
  if (id == std::floor(id)) {
    tile.id = fmt::format(
        "{}:{}", tileset.has("identifier") ? tileset.label("identifier") : tileset.label("uid"),
        id);
  }
  if (const auto labels = tile_labels_.find({tileset_uid, id}); labels != tile_labels_.end()) {
    context_.properties.spend(labels->second.properties.size(), referrer.where());
    tile.labels = labels->second;
  }
  return place->second = context_.add_tile(std::move(tile), referrer);
}

std::uint32_t LdtkDefinitions::tile_of(const Fields& entity_tile, const Box& source) {
  return tile_of(entity_tile.number("tilesetUid", kNoUid), source, {}, entity_tile);
}

Fields LdtkDefinitions::of_entity(const Fields& entity) const {
  return defined(entities_, entity.number("defUid", kNoUid));
}

}  // namespace hangtime

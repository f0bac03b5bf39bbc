#include "levels/import/ldtk/ldtk_definitions.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "levels/import/placement.hpp"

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
    place->second = context_.add_tile({.labels = {definition.label("identifier")},
                                       .value = value,
                                       .colour = definition.colour("color")},
                                      layer);
  }
  return place->second;
}

// Before LDtk 0.6 only the layer's definition named the tileset.
std::uint32_t LdtkDefinitions::tile_in(const Fields& layer, Vec2 source) {
  const Fields definition = defined(layers_, layer.number("layerDefUid", kNoUid));
  const double uid = layer.number(
      "__tilesetDefUid",
      definition.number("tilesetDefUid", definition.number("autoTilesetDefUid", kNoUid)));
  const double side = defined(tilesets_, uid).number("tileGridSize", layer.number("__gridSize"));
  return tile_of(uid, box_at(source, {side, side}), layer);
}

std::uint32_t LdtkDefinitions::cut_from(const fs::path& image, const Box& source,
                                        const Fields& referrer) {
  return context_.add_tile(
      {.image = context_.add_image({image}, referrer), .source = source, .size = size_of(source)},
      referrer);
}

// A tileset with no path is LDtk's built-in icon set, which has no image file.
std::uint32_t LdtkDefinitions::tile_of(double tileset_uid, const Box& source,
                                       const Fields& referrer) {
  const auto [place, is_new] =
      tiles_.try_emplace({tileset_uid, source.left, source.top, source.right, source.bottom});
  if (!is_new) {
    return place->second;
  }
  MapTile tile{.source = source, .size = size_of(source)};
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
  if (const auto labels = tile_labels_.find({tileset_uid, id}); labels != tile_labels_.end()) {
    context_.properties.spend(labels->second.properties.size(), referrer.where());
    tile.labels = labels->second;
  }
  return place->second = context_.add_tile(std::move(tile), referrer);
}

Labels LdtkDefinitions::name_of(const Fields& entity) {
  return {entity.label("__identifier")};
}

// Before LDtk 0.8 an entity's size and pivot were only in its definition.
MapObject LdtkDefinitions::object_of(const Fields& entity, Vec2 corner) {
  context_.objects.spend(1, entity.where());
  Labels labels = name_of(entity);
  context_.properties.spend(entity.list("__tags").size() + entity.list("fieldInstances").size(),
                            entity.where());
  for (const Json& tag : entity.list("__tags")) {
    labels.properties.push_back({"tag", label_of(tag)});
  }
  entity.each("fieldInstances", [&](const Fields& field) {
    if (std::string value = field.label("__value"); !value.empty()) {
      labels.properties.push_back({field.label("__identifier"), std::move(value)});
    }
  });
  const Fields definition = defined(entities_, entity.number("defUid", kNoUid));
  const Vec2 given = entity.pair("width", "height", definition.pair("width", "height"));
  const Vec2 size{std::max(given.x, 1.0), std::max(given.y, 1.0)};
  const Vec2 pivot{std::clamp(entity.item("__pivot", 0, definition.number("pivotX")), 0.0, 1.0),
                   std::clamp(entity.item("__pivot", 1, definition.number("pivotY")), 0.0, 1.0)};
  const Vec2 at = corner + Vec2{entity.item("px", 0), entity.item("px", 1)};
  const Box box = box_at(at - Vec2{size.x * pivot.x, size.y * pivot.y}, size);
  return {std::move(labels), outline_of(box), stamp_of(entity, box, pivot)};
}

std::optional<Stamp> LdtkDefinitions::stamp_of(const Fields& entity, const Box& box, Vec2 pivot) {
  const Fields tile = entity.child("__tile");
  const Box source = tile.has("srcRect")
                         ? box_at({tile.item("srcRect", 0), tile.item("srcRect", 1)},
                                  {tile.item("srcRect", 2), tile.item("srcRect", 3)})
                         : box_at(tile.pair("x", "y"), tile.pair("w", "h"));
  const Vec2 own = size_of(source);
  if (own.x < 1 || own.y < 1) {
    return std::nullopt;
  }
  const std::string_view mode =
      defined(entities_, entity.number("defUid", kNoUid)).text("tileRenderMode");
  const Vec2 room = size_of(box);
  Vec2 size = room;
  if (mode == "FitInside") {
    size = own * std::min(room.x / own.x, room.y / own.y);
  } else if (mode.starts_with("FullSize")) {
    size = own;
  }
  const Vec2 spare = room - size;
  const Vec2 top_left{box.left + spare.x * pivot.x, box.top + spare.y * pivot.y};
  return Stamp{.tile = tile_of(tile.number("tilesetUid", kNoUid), source, entity),
               .box = box_at(top_left, size),
               .pivot = top_left,
               .repeats = mode == "Repeat"};
}

}  // namespace hangtime

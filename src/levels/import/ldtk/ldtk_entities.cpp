#include "levels/import/ldtk/ldtk_entities.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "levels/import/placement.hpp"

namespace hangtime {
namespace {

// Part of an entity's tile, and where it is drawn.
struct TilePart {
  Box source;
  Box target;
  bool repeats = false;
};

// Returns a box of `size` that shares the point at `pivot` with `box`.
Box aligned_in(const Box& box, Vec2 size, Vec2 pivot) {
  const Vec2 spare = size_of(box) - size;
  return box_at({box.left + spare.x * pivot.x, box.top + spare.y * pivot.y}, size);
}

// The corners keep their size, and the edges and the middle repeat.
std::vector<TilePart> nine_slices(const Fields& definition, const Box& source, const Box& target) {
  const auto border = [&](std::size_t side) {
    return std::max(definition.item("nineSliceBorders", side), 0.0);
  };
  const auto slice = [&](const Box& box, std::size_t column, std::size_t row) {
    const std::array xs{box.left, box.left + border(3), box.right - border(1), box.right};
    const std::array ys{box.top, box.top + border(0), box.bottom - border(2), box.bottom};
    return Box{xs.at(column), ys.at(row), xs.at(column + 1), ys.at(row + 1)};
  };
  std::vector<TilePart> parts;
  for (std::size_t at = 0; at < 9; ++at) {
    parts.push_back({slice(source, at % 3, at / 3), slice(target, at % 3, at / 3), true});
  }
  return parts;
}

std::vector<TilePart> parts_drawn(const Fields& definition, const Box& source, const Box& box,
                                  Vec2 pivot) {
  const std::string_view mode = definition.text("tileRenderMode");
  const Vec2 own = size_of(source);
  const Vec2 room = size_of(box);
  if (mode == "NineSlice") {
    return nine_slices(definition, source, box);
  }
  if (mode == "FitInside") {
    return {{source, aligned_in(box, own * std::min(room.x / own.x, room.y / own.y), pivot)}};
  }
  if (mode == "Cover") {
    const Vec2 part = room * std::min(own.x / room.x, own.y / room.y);
    const Vec2 whole{std::max(std::round(part.x), 1.0), std::max(std::round(part.y), 1.0)};
    return {{aligned_in(source, whole, pivot), box}};
  }
  if (mode == "FullSizeCropped") {
    const Vec2 part{std::min(own.x, room.x), std::min(own.y, room.y)};
    return {{aligned_in(source, part, pivot), aligned_in(box, part, pivot)}};
  }
  return {
      {source, mode == "FullSizeUncropped" ? aligned_in(box, own, pivot) : box, mode == "Repeat"}};
}

}  // namespace

Labels LdtkEntities::name_of(const Fields& entity) {
  return {entity.label("__identifier")};
}

// Before LDtk 0.8 an entity's size and pivot were only in its definition.
MapObject LdtkEntities::object_of(const Fields& entity, Vec2 corner, double grid) {
  context_.objects.spend(1, entity.where());
  const Fields definition = definitions_.of_entity(entity);
  const Vec2 given = entity.pair("width", "height", definition.pair("width", "height"));
  const Vec2 size{std::max(given.x, 1.0), std::max(given.y, 1.0)};
  const Vec2 pivot{std::clamp(entity.item("__pivot", 0, definition.number("pivotX")), 0.0, 1.0),
                   std::clamp(entity.item("__pivot", 1, definition.number("pivotY")), 0.0, 1.0)};
  const Vec2 at{entity.item("px", 0), entity.item("px", 1)};
  const Box box = box_at(corner + at - Vec2{size.x * pivot.x, size.y * pivot.y}, size);
  MapObject object{
      .labels = name_of(entity), .outline = outline_of(box), .id = entity.label("iid")};

  context_.properties.spend(entity.list("__tags").size(), entity.where());
  for (const Json& tag : entity.list("__tags")) {
    object.labels.properties.push_back({"tag", label_of(tag)});
  }
  // A pivot on the right or bottom edge belongs to the cell that the entity is in.
  const Vec2 cell{entity.item("__grid", 0, std::floor((at.x - std::floor(pivot.x)) / grid)),
                  entity.item("__grid", 1, std::floor((at.y - std::floor(pivot.y)) / grid))};
  entity.each("fieldInstances", [&](const Fields& field) { add_field(object, field, cell, grid); });

  if (const std::vector<Stamp> stamps = stamps_of(entity, box, pivot); !stamps.empty()) {
    object.stamp = stamps.front();
    object.more_stamps.assign(stamps.begin() + 1, stamps.end());
  }
  return object;
}

// Each item of an array counts as a field of its own, but its points make one link.
void LdtkEntities::add_field(MapObject& object, const Fields& field, Vec2 own_cell, double grid) {
  const std::string name = field.label("__identifier");
  std::vector<Vec2> points;
  const auto add = [&](const Fields& value) {
    context_.properties.spend(1, field.where());
    if (value.has("cx")) {
      points.push_back((value.pair("cx", "cy") - own_cell) * grid);
    } else if (value.has("entityIid")) {
      object.links.push_back({name, value.label("entityIid")});
    } else if (std::string text = label_of(value.json()); !text.empty()) {
      object.labels.properties.push_back({name, std::move(text)});
    }
  };
  if (field.child("__value").json().is_array()) {
    field.each("__value", add);
  } else {
    add(field.child("__value"));
  }
  if (!points.empty()) {
    object.links.push_back({.name = name, .points = std::move(points)});
  }
}

std::vector<Stamp> LdtkEntities::stamps_of(const Fields& entity, const Box& box, Vec2 pivot) {
  const Fields tile = entity.child("__tile");
  const Box source = tile.has("srcRect")
                         ? box_at({tile.item("srcRect", 0), tile.item("srcRect", 1)},
                                  {tile.item("srcRect", 2), tile.item("srcRect", 3)})
                         : box_at(tile.pair("x", "y"), tile.pair("w", "h"));
  const auto has_pixels = [](const Box& part) {
    return size_of(part).x >= 1 && size_of(part).y >= 1;
  };
  std::vector<Stamp> stamps;
  if (!has_pixels(source)) {
    return stamps;
  }
  const Fields definition = definitions_.of_entity(entity);
  for (const TilePart& part : parts_drawn(definition, source, box, pivot)) {
    if (has_pixels(part.source) && size_of(part.target).x > 0 && size_of(part.target).y > 0) {
      stamps.push_back({.tile = definitions_.tile_of(tile, part.source),
                        .box = part.target,
                        .pivot = {part.target.left, part.target.top},
                        .repeats = part.repeats,
                        .alpha = alpha_of(definition.number("tileOpacity", 1))});
    }
  }
  return stamps;
}

}  // namespace hangtime

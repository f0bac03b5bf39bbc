#include "render/map_drawing.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "levels/import/object_bounds.hpp"
#include "levels/import/placement.hpp"
#include "render/stamp_drawing.hpp"
#include "workbench/look/palette.hpp"

namespace hangtime {
namespace {

constexpr double kCellsASquare = 16;
constexpr Colour kPlainSky{0x56, 0x68, 0x8f};  // dark tiles and light ones both show on it

const MapTile& frame_of(const MapDescription& map, std::uint32_t tile, double seconds) {
  const std::vector<TileFrame>& frames = map.tiles[tile].frames;
  if (frames.empty()) {
    return map.tiles[tile];
  }
  const auto frame = std::ranges::upper_bound(frames, std::fmod(seconds, frames.back().until), {},
                                              &TileFrame::until);
  return map.tiles[frame == frames.end() ? tile : frame->tile];
}

Colour opaque(Colour colour) {
  return {colour.r, colour.g, colour.b, 0xff};
}

Colour tinted(Colour colour, Colour tint) {
  const auto channel = [](int a, int b) { return static_cast<std::uint8_t>(a * b / 0xff); };
  return {channel(colour.r, tint.r), channel(colour.g, tint.g), channel(colour.b, tint.b),
          channel(colour.a, tint.a)};
}

// A Godot backdrop is made to fill the game's screen, whose centre is the parallax origin. A wider
// view is like a camera that has moved back: near things shrink, and the furthest keep their size.
// Returns how much larger than the level a layer with this parallax is then drawn.
double backdrop_scale(const MapDescription& map, Vec2 parallax, Vec2 view_size) {
  const Vec2 screen = map.parallax_origin * 2;
  if (map.editor != "Godot" || screen.x < 1 || screen.y < 1) {
    return 1;
  }
  const double wider = std::max({view_size.x / screen.x, view_size.y / screen.y, 1.0});
  const double nearness = std::clamp(std::min(parallax.x, parallax.y), 0.0, 1.0);
  return nearness == 1 ? 1 : wider / (1 + nearness * (wider - 1));
}

}  // namespace

bool MapMoment::is_gone(const Actor& actor) const {
  return play != nullptr && actor.kind == Actor::Kind::pickup &&
         play->world().berries[static_cast<std::size_t>(actor.id)];
}

Vec2 MapMoment::offset_of(const Actor& actor) const {
  if (play == nullptr) {
    return {};
  }
  const Room& room = play->level().room;
  return blended(actor.offset_at(room, play->previous_world().clock),
                 actor.offset_at(room, play->world().clock), blend);
}

void MapPainter::prepare(SDL_Renderer* renderer, const std::shared_ptr<const ImportedMap>& imported,
                         Warnings& warnings) {
  if (std::exchange(imported_, imported) == imported) {
    return;
  }
  layers_.clear();
  pictured_ = {};
  bare_things_.clear();
  has_art_ = false;
  images_.load(renderer, imported ? imported->map.images : std::vector<MapImage>{}, warnings);
  if (!imported) {
    return;
  }
  const MapDescription& map = imported->map;
  has_art_ = !imported->ground_images.empty() &&
             std::ranges::all_of(imported->ground_images,
                                 [&](std::size_t image) { return images_.at(image) != nullptr; });
  for (const MapLayer& layer : map.layers) {
    layers_.push_back(index_layer(layer));
  }
  link_actors();
  find_bare_things();
  is_scenery_.assign(map.tiles.size(), false);
  for (const MapPart& part : imported->parts) {
    if (part.value) {
      is_scenery_[*part.value] = part.role == Role::scenery;
    } else if (part.role != Role::scenery) {
      // A layer with collision must be drawn where it collides, so it gets no parallax.
      layers_[part.layer].parallax = {1, 1};
    }
  }
}

MapPainter::Prepared MapPainter::index_layer(const MapLayer& layer) const {
  const MapDescription& map = imported_->map;
  const DrawIndex empty(std::max({layer.cell_size.y, map.tile_size, 1.0}) * kCellsASquare);
  Prepared prepared{empty, empty, empty, empty, layer.parallax};
  for (std::uint32_t at = 0; at < layer.pictures.size(); ++at) {
    prepared.pictures.add(at, box_drawn(layer.pictures[at]));
  }
  for (std::uint32_t at = 0; at < layer.tiles.size(); ++at) {
    const Cell& cell = layer.tiles[at];
    prepared.tiles.add(at, stamp_of(cell, layer, map.tiles[cell.tile]).box);
  }
  for (std::uint32_t at = 0; at < layer.values.size(); ++at) {
    prepared.values.add(at, box_of(layer.values[at], layer));
  }
  for (std::uint32_t at = 0; at < layer.objects.size(); ++at) {
    if (const auto box = box_drawn(layer.objects[at])) {
      prepared.objects.add(at, *box);
    }
  }
  return prepared;
}

void MapPainter::link_actors() {
  for (const Actor& actor : imported_->actors) {
    const MapLayer& layer = imported_->map.layers[actor.layer];
    Prepared& prepared = layers_[actor.layer];
    const bool is_object = layer.kind == MapLayer::Kind::objects;
    bool is_pictured = false;
    if (is_object) {
      const MapObject& object = layer.objects[actor.index];
      for_each_stamp(object, [&](const Stamp& stamp) {
        is_pictured = is_pictured || (object.visible && stamp.alpha > 0 && can_draw(stamp.tile));
      });
    } else if (layer.kind != MapLayer::Kind::values) {
      is_pictured = can_draw(layer.tiles[actor.index].tile);
    }
    if (is_pictured && layer.visible) {
      pictured_.emplace(actor.kind, actor.id);
    }
    if (is_object && prepared.actors.emplace(actor.index, &actor).second &&
        actor.kind != Actor::Kind::pickup) {
      prepared.objects.add_everywhere(static_cast<std::uint32_t>(actor.index));
    } else if (!is_object) {
      const Cell& cell = cells_of(layer)[actor.index];
      prepared.cell_actors.emplace(std::pair{cell.x, cell.y}, &actor);
    }
  }
}

// An object with no picture is taken to mark something that the tiles show, unless it is a point.
void MapPainter::find_bare_things() {
  constexpr std::array kShown{std::pair{Role::one_way, ShapeKind::one_way},
                              std::pair{Role::ladder, ShapeKind::ladder},
                              std::pair{Role::hazard, ShapeKind::hazard},
                              std::pair{Role::spring, ShapeKind::spring},
                              std::pair{Role::checkpoint, ShapeKind::checkpoint},
                              std::pair{Role::goal, ShapeKind::goal}};
  const MapDescription& map = imported_->map;
  bare_index_ = DrawIndex(std::max(map.tile_size, 1.0) * kCellsASquare);
  for (const Piece& piece : imported_->pieces) {
    const MapLayer& layer = map.layers[piece.layer];
    const auto shown = std::ranges::find(kShown, piece.role, &std::pair<Role, ShapeKind>::first);
    if (shown == kShown.end() || layer.kind != MapLayer::Kind::objects ||
        layers_[piece.layer].actors.contains(piece.index)) {
      continue;
    }
    const MapObject& object = layer.objects[piece.index];
    const bool is_bare =
        object.stamp ? !can_draw(object.stamp->tile)
                     : object.outline.form == Outline::Form::point && piece.role < Role::checkpoint;
    const Box box = moved(box_around(object, map.tile_size), layer.offset - imported_->origin);
    if (is_bare && object.visible && layer.visible) {
      bare_index_.add(static_cast<std::uint32_t>(bare_things_.size()), box);
      bare_things_.emplace_back(shown->second, box);
    }
  }
}

std::vector<Shape> MapPainter::bare_things_near(const Box& area) const {
  std::vector<Shape> shapes;
  for (const std::uint32_t at : bare_index_.near(area)) {
    if (touch(bare_things_[at].box, area)) {
      shapes.push_back(bare_things_[at]);
    }
  }
  return shapes;
}

bool MapPainter::can_draw(std::uint32_t tile) const {
  const MapTile& own = imported_->map.tiles[tile];
  return own.image ? images_.at(*own.image) != nullptr : own.colour.has_value();
}

// A map's background colour extends above it, because the room is open at the top. LDtk's levels
// lie above each other, so each keeps to its box.
void MapPainter::draw_colours(const Canvas& canvas) const {
  const Box view = canvas.view.visible();
  for (const MapArea& area : imported_->map.areas) {
    Box box = moved(area.box, imported_->origin * -1);
    box.top = imported_->map.editor != "LDtk" ? view.top : box.top;
    if (overlap(box, view)) {
      canvas.fill(box, opaque(area.colour.value_or(kPlainSky)));
    }
  }
}

// Each layer is drawn in its own coordinates, through a view shifted by the layer's offset and
// parallax.
void MapPainter::draw_layers(const Canvas& canvas, const MapMoment& moment) const {
  const MapDescription& map = imported_->map;
  const Vec2 away = centre_of(canvas.view.visible()) + imported_->origin - map.parallax_origin;
  for (std::size_t index = 0; index < layers_.size(); ++index) {
    const Vec2 parallax = layers_[index].parallax;
    View view = canvas.view;
    view.origin = view.origin + imported_->origin - map.layers[index].offset -
                  Vec2{away.x * (1 - parallax.x), away.y * (1 - parallax.y)};
    const Vec2 size = size_of(view.visible());
    const double scale = backdrop_scale(map, parallax, size);
    view.origin = view.origin + size * ((1 - 1 / scale) / 2);
    view.zoom *= scale;
    if (map.layers[index].visible) {
      draw_layer({canvas.renderer, canvas.art, view}, index, moment);
    }
  }
}

void MapPainter::draw_layer(const Canvas& canvas, std::size_t index,
                            const MapMoment& moment) const {
  const MapLayer& layer = imported_->map.layers[index];
  if (!has_art_ || layer.tiles.empty()) {
    draw_values(canvas, index);
  }
  for (const std::uint32_t at : layers_[index].pictures.near(canvas.view.visible())) {
    draw_stamp(canvas, layer.pictures[at], layer.tint, moment.seconds);
  }
  draw_tiles(canvas, index, moment);
  draw_objects(canvas, index, moment);
}

// An IntGrid's art is a list of its own, so a pickup's tiles are found by their place.
void MapPainter::draw_tiles(const Canvas& canvas, std::size_t index,
                            const MapMoment& moment) const {
  const MapLayer& layer = imported_->map.layers[index];
  const Prepared& prepared = layers_[index];
  for (const std::uint32_t at : prepared.tiles.near(canvas.view.visible())) {
    const Cell& cell = layer.tiles[at];
    const auto actor = prepared.cell_actors.find({cell.x, cell.y});
    if (actor != prepared.cell_actors.end() && moment.is_gone(*actor->second) &&
        (layer.kind == MapLayer::Kind::values || actor->second->index == at)) {
      continue;
    }
    Stamp stamp = stamp_of(cell, layer, imported_->map.tiles[cell.tile]);
    stamp.alpha = cell.alpha;
    if (const auto cut = layer.cut_tiles.find(at); cut != layer.cut_tiles.end()) {
      // A repeating stamp is cropped to its box.
      stamp.pivot = {stamp.box.left, stamp.box.top};
      stamp.box = cut->second;
      stamp.repeats = true;
    }
    draw_stamp(canvas, stamp, layer.tint, moment.seconds);
  }
}

void MapPainter::draw_objects(const Canvas& canvas, std::size_t index,
                              const MapMoment& moment) const {
  const MapLayer& layer = imported_->map.layers[index];
  const Prepared& prepared = layers_[index];
  for (const std::uint32_t at : prepared.objects.near(canvas.view.visible())) {
    const MapObject& object = layer.objects[at];
    const auto found = prepared.actors.find(at);
    const Actor* actor = found == prepared.actors.end() ? nullptr : found->second;
    if (!object.visible || &object == imported_->spawn_marker ||
        (actor != nullptr && moment.is_gone(*actor))) {
      continue;
    }
    const Vec2 offset = actor == nullptr ? Vec2{} : moment.offset_of(*actor);
    for_each_stamp(object, [&](Stamp stamp) {
      stamp.box = moved(stamp.box, offset);
      stamp.pivot = stamp.pivot + offset;
      draw_stamp(canvas, stamp, layer.tint, moment.seconds);
    });
  }
}

// Fills scenery cells, such as water, with their editor colour. They have no art, and would
// otherwise be invisible.
void MapPainter::draw_values(const Canvas& canvas, std::size_t index) const {
  const MapLayer& layer = imported_->map.layers[index];
  for (const std::uint32_t at : layers_[index].values.near(canvas.view.visible())) {
    const Cell& cell = layer.values[at];
    if (const auto& colour = imported_->map.tiles[cell.tile].colour;
        colour && is_scenery_[cell.tile]) {
      const auto cut = layer.cut_values.find(at);
      canvas.fill(cut == layer.cut_values.end() ? box_of(cell, layer) : cut->second,
                  with_alpha(opaque(*colour), layer.tint.a * 0.45));
    }
  }
}

void MapPainter::draw_stamp(const Canvas& canvas, const Stamp& stamp, Colour tint,
                            double seconds) const {
  tint = tinted(tint, {.a = stamp.alpha});
  if (tint.a == 0 || !overlap(box_drawn(stamp), canvas.view.visible())) {
    return;
  }
  const MapTile& tile = frame_of(imported_->map, stamp.tile, seconds);
  if (const Sheet* sheet = tile.image ? images_.at(*tile.image) : nullptr) {
    draw_image_stamp(canvas, *sheet, tile.source, stamp, tint);
  } else if (!tile.image && tile.colour) {
    draw_plain_stamp(canvas, stamp, tinted(*tile.colour, tint));
  }
}

}  // namespace hangtime

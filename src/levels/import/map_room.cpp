#include "levels/import/map_room.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "levels/import/findings.hpp"
#include "levels/import/footing.hpp"
#include "levels/import/import_context.hpp"
#include "levels/import/map_actors.hpp"
#include "levels/import/native_parts.hpp"
#include "levels/import/open_questions.hpp"
#include "levels/import/piece_shapes.hpp"
#include "levels/import/shape_tiles.hpp"
#include "levels/room_limit.hpp"

namespace hangtime {
namespace {

// Each LDtk layer has its own grid size, so the room takes that of the commonest solid tile.
double tile_size_of(const MapDescription& map, std::span<const Piece> pieces) {
  const auto most = std::ranges::max_element(pieces, {}, [&](const Piece& piece) {
    return piece.role == Role::solid && map.layers[piece.layer].objects.empty() ? piece.count : 0;
  });
  const bool has_solid = most != pieces.end() && most->role == Role::solid;
  const double side = has_solid ? map.layers[most->layer].cell_size.y : 0;
  return side >= 1 ? side : map.tile_size;
}

// Adds the images that a visible layer uses: those of its grid cells or, with `painted`, those of
// its pictures and objects.
void add_images(const MapLayer& layer, bool painted, const MapDescription& map,
                std::set<std::size_t>& images) {
  const auto add = [&](std::uint32_t tile) {
    if (const auto image = map.tiles[tile].image; image && layer.visible) {
      images.insert(*image);
    }
  };
  if (!painted) {
    std::ranges::for_each(layer.tiles, add, &Cell::tile);
    return;
  }
  std::ranges::for_each(layer.pictures, add, &Stamp::tile);
  for (const MapObject& object : layer.objects) {
    if (object.stamp) {
      add(object.stamp->tile);
    }
  }
}

// Returns the images of the solid layers. If there are none, falls back on any tile layer's images,
// and then on a Tiled map's pictures and objects. In an engine, solid objects are ground too.
std::vector<std::size_t> ground_images_of(const MapDescription& map, std::span<const MapPart> parts,
                                          std::span<const Piece> pieces) {
  std::set<std::size_t> images;
  for (const Piece& piece : pieces) {
    const MapLayer& layer = map.layers[piece.layer];
    if (piece.role != Role::solid || layer.kind != MapLayer::Kind::objects || !layer.visible ||
        map.editor == "Tiled" || map.editor == "LDtk") {
      continue;
    }
    const MapObject& object = layer.objects[piece.index];
    if (object.visible && object.stamp && map.tiles[object.stamp->tile].image) {
      images.insert(*map.tiles[object.stamp->tile].image);
    }
  }
  for (const MapPart& part : parts) {
    if (part.role == Role::solid && !part.value) {
      add_images(map.layers[part.layer], false, map, images);
    }
  }
  for (const bool painted : {false, true}) {
    if (images.empty() && (!painted || map.editor == "Tiled")) {
      for (const MapLayer& layer : map.layers) {
        add_images(layer, painted, map, images);
      }
    }
  }
  return {images.begin(), images.end()};
}

class RoomMaker {
 public:
  RoomMaker(ImportedMap& imported, std::string_view where)
      : imported_(imported),
        map_(imported.map),
        where_(where),
        pieces_(imported.pieces),
        tile_(tile_size_of(map_, pieces_)),
        bounds_(box_at({}, size_of(extent_of(map_)))) {}

  Room make() {
    require_room_size(std::ceil(bounds_.right / tile_), std::ceil(bounds_.bottom / tile_), where_);
    imported_.origin = {extent_of(map_).left, extent_of(map_).top};
    imported_.parts = parts_of(map_, pieces_);
    imported_.ground_images = ground_images_of(map_, imported_.parts, pieces_);
    const std::optional<Vec2> goal = take_choice(Role::goal, imported_.choices.goal);
    note_open_questions(imported_, goal.has_value());
    // The level's own player keeps its size and stays hidden, wherever the user places the spawn.
    const std::optional<Vec2> marked = spawn_from_map();
    const std::optional<Vec2> spawn = take_choice(Role::spawn, imported_.choices.spawn);
    for (Finding& finding : findings_of(map_, pieces_)) {
      (finding.role == Role::scenery && !finding.is_shown ? imported_.ignored
                                                          : imported_.understood)
          .push_back(std::move(finding));
    }
    std::vector<Shape> shapes = make_shapes_and_actors(goal);
    require_shapes_fit(shapes_needed(shapes), where_);
    imported_.lacks_ground = !native_.spawn && std::ranges::none_of(shapes, &Shape::is_surface);
    const std::optional<Vec2> wanted = spawn ? spawn : marked;
    if (imported_.lacks_ground) {
      return room_with_temporary_floor(std::move(shapes), wanted);
    }
    Room room = make_room(bounds_, tile_, {}, shapes, actors_.movers, actors_.creatures);
    room.spawn = native_.spawn ? *native_.spawn : settle(room, wanted);
    list_choice(Role::goal, goal);
    list_choice(Role::spawn, spawn ? std::optional(room.spawn) : spawn);
    return room;
  }

  [[nodiscard]] const NativeParts& native() const { return native_; }

 private:
  std::vector<Shape> make_shapes_and_actors(std::optional<Vec2> goal) {
    std::vector<Piece> native;
    std::vector<Piece> others;
    std::ranges::partition_copy(pieces_, std::back_inserter(native), std::back_inserter(others),
                                &Piece::is_native);
    actors_ = actors_of(map_, others, extent_of(map_), tile_, where_);
    std::vector<Shape> shapes = still_shapes(others, goal);
    native_ = native_parts_of(map_, native, extent_of(map_), where_);
    add_native_parts(native_, shapes, actors_);
    imported_.actors = actors_.actors;
    imported_.notes.insert(imported_.notes.end(), actors_.notes.begin(), actors_.notes.end());
    return shapes;
  }

  [[nodiscard]] std::vector<Shape> still_shapes(std::span<const Piece> pieces,
                                                std::optional<Vec2> goal) const {
    std::vector<Piece> still;
    for (std::size_t at = 0; at < pieces.size(); ++at) {
      if (!actors_.moves[at] && pieces[at].role != Role::scenery) {
        still.push_back(pieces[at]);
      }
    }
    ShapeBuilder cutter(bounds_, tile_, where_);
    cut_pieces(map_, still, imported_.origin, cutter);
    if (goal) {
      cutter.add(ShapeKind::goal, Body{*goal, {tile_, 2 * tile_}}.box());
    }
    std::vector<Shape> shapes = cutter.finish();
    shapes.insert(shapes.end(), actors_.berries.begin(), actors_.berries.end());
    return shapes;
  }

  // Converts the user's spawn or goal to room coordinates, and demotes the map's own spawn or goals
  // to scenery. A position outside the level is ignored, with a note.
  std::optional<Vec2> take_choice(Role role, std::optional<Vec2> chosen) {
    if (!chosen) {
      return chosen;
    }
    const Vec2 place = *chosen - imported_.origin;
    if (!holds(bounds_, box_at(place, {}))) {
      imported_.notes.push_back(fmt::format(
          "the {} that you chose is outside the level, and is not used", name_of(role)));
      return std::nullopt;
    }
    for (Piece& piece : pieces_) {
      if (piece.role == role) {
        piece = {piece.layer, piece.index, piece.count, Role::scenery,
                 fmt::format("as you placed the {}", name_of(role))};
      }
    }
    return place;
  }

  void list_choice(Role role, std::optional<Vec2> place) {
    if (place) {
      imported_.understood.push_back({role, place_text(*place), "by your choice"});
    }
  }

  static std::string place_text(Vec2 place) {
    return fmt::format("at {:.6g}, {:.6g}", place.x, place.y);
  }

  std::optional<Vec2> spawn_from_map() {
    const auto marker = std::ranges::find(pieces_, Role::spawn, &Piece::role);
    if (marker == pieces_.end()) {
      return std::nullopt;
    }
    const MapLayer& layer = map_.layers[marker->layer];
    imported_.spawn_marker =
        layer.kind == MapLayer::Kind::objects ? &layer.objects[marker->index] : nullptr;
    return feet_of(*marker, map_) - imported_.origin;
  }

  Vec2 settle(const Room& room, std::optional<Vec2> wanted) {
    if (const auto landing = wanted ? landing_from(*wanted, room) : std::nullopt) {
      return *landing;
    }
    std::vector<Box> areas;
    for (const MapArea& area : map_.areas) {
      areas.push_back(moved(area.box, imported_.origin * -1));
    }
    const auto place = safe_place(room, areas, wanted);
    if (!place) {
      imported_.notes.emplace_back("there is no safe place to stand anywhere in the level");
      return {bounds_.right / 2, 0};
    }
    if (wanted) {
      imported_.notes.push_back(
          fmt::format("there is no safe ground under the spawn, so the player starts nearby, {}",
                      place_text(*place)));
    } else {
      imported_.understood.push_back(
          {Role::spawn, place_text(*place), "as the leftmost safe place to stand"});
      imported_.notes.emplace_back(
          "nothing marks the spawn, so the player starts at the leftmost safe place");
    }
    return *place;
  }

  // Adds a temporary platform for the player to stand on while the user is asked what is solid.
  [[nodiscard]] Room room_with_temporary_floor(std::vector<Shape> shapes,
                                               std::optional<Vec2> wanted) const {
    const Vec2 feet = wanted && holds(bounds_, box_at(*wanted, {})) ? *wanted : centre_of(bounds_);
    std::erase_if(shapes, [](const Shape& shape) { return shape.kind == ShapeKind::hazard; });
    shapes.push_back(
        {ShapeKind::one_way, {feet.x - 1.5 * tile_, feet.y, feet.x + 1.5 * tile_, feet.y}});
    return make_room(bounds_, tile_, feet, shapes, actors_.movers, actors_.creatures);
  }

  ImportedMap& imported_;
  const MapDescription& map_;
  std::string_view where_;
  std::vector<Piece>& pieces_;
  double tile_;
  Box bounds_;
  MapActors actors_;
  NativeParts native_;
};

}  // namespace

Box extent_of(const MapDescription& map) {
  Box extent = map.areas.front().box;
  for (const MapArea& area : map.areas) {
    extent = hull(extent, area.box);
  }
  return extent;
}

Level level_from(std::shared_ptr<ImportedMap> imported, std::string_view where) {
  imported->pieces = assign_roles(imported->map, imported->choices);
  mark_native_pieces(imported->map, imported->pieces);
  RoomMaker maker(*imported, where);
  Room room = maker.make();
  TileMap tiles = whole_tiles_of(room);
  return {.room = std::move(room),
          .tiles = std::move(tiles),
          .signs = maker.native().signs,
          .rulers = maker.native().rulers,
          .imported = std::move(imported)};
}

}  // namespace hangtime

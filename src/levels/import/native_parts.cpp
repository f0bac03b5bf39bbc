#include "levels/import/native_parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "levels/import/object_bounds.hpp"
#include "levels/text/patrols.hpp"
#include "levels/text/room_directives.hpp"
#include "levels/text/text_room.hpp"
#include "levels/text/tile_shapes.hpp"

namespace hangtime {
namespace {

constexpr char kNotNative = '?';
constexpr char kNativePlatform = 'A';
constexpr char kNativeSign = '1';
constexpr std::string_view kNativeCellLetters = "#I=/\\^V{}S<>OH*CG-|";
constexpr std::string_view kNativeObjectLetters = "/\\&P";

const std::string* property_named(const Labels& labels, std::string_view name) {
  const auto found = std::ranges::find(labels.properties, name, &Property::name);
  return found == labels.properties.end() ? nullptr : &found->value;
}

char stated_letter(const MapTile& tile, std::string_view allowed) {
  const std::string* value = property_named(tile.labels, kTileProperty);
  const char letter = value != nullptr && value->size() == 1 ? capital(value->front()) : kNotNative;
  return allowed.find(letter) == std::string_view::npos ? kNotNative : letter;
}

// Anything turned, or larger than a text room allows, is left to the usual rules.
char native_letter_of(const MapDescription& map, const Piece& piece) {
  const MapLayer& layer = map.layers[piece.layer];
  if (layer.kind != MapLayer::Kind::objects) {
    return stated_letter(map.tiles[piece.index], kNativeCellLetters);
  }
  const MapObject& object = layer.objects[piece.index];
  const Vec2 size = size_of(box_of_outlines(object));
  if (object.outline.form != Outline::Form::box || std::min(size.x, size.y) < 1 ||
      std::max(size.x, size.y) > kMostPieceSide * kTextTileSize) {
    return kNotNative;
  }
  if (property_named(object.labels, kPlatformProperty) != nullptr) {
    return kNativePlatform;
  }
  if (property_named(object.labels, kSignProperty) != nullptr) {
    return kNativeSign;
  }
  return object.stamp && object.stamp->degrees == 0
             ? stated_letter(map.tiles[object.stamp->tile], kNativeObjectLetters)
             : kNotNative;
}

// Returns the letter that faces as the flipped picture does, if there is one.
char flipped_letter(char letter, Flips flips) {
  const auto swap = [&](bool is_flipped, std::string_view pairs) {
    if (const std::size_t at = pairs.find(letter); is_flipped && at != std::string_view::npos) {
      letter = pairs[at ^ 1U];
    }
  };
  swap(flips.diagonal, "^{V}S<");
  swap(flips.across, "{}<>/\\");
  swap(flips.down, "^V");
  return letter;
}

Mover stated_platform(const MapObject& object, std::string_view where) {
  Directives read;
  try {
    read_directive(read, "@platform A " + *property_named(object.labels, kPlatformProperty), "",
                   LineReader("", ""));
  } catch (const UserError& error) {
    const std::string_view message = error.what();  // starts with a line number, ":0: "
    throw UserError(fmt::format("{}: object {}, property {}:{}", where, object.id,
                                kPlatformProperty, message.substr(message.find(' '))));
  }
  return read.platforms.begin()->second;
}

class NativeMaker {
 public:
  NativeMaker(const MapDescription& map, const Box& extent, std::string_view where)
      : map_(map),
        origin_{extent.left, extent.top},
        where_(where),
        tiles_(tiles_in(size_of(extent).x), tiles_in(size_of(extent).y)) {}

  void add_cells(std::span<const Piece> pieces) {
    const std::size_t index = pieces.front().layer;
    const MapLayer& layer = map_.layers[index];
    std::map<std::size_t, char> letters;
    for (const Piece& piece : pieces) {
      letters[piece.index] = native_letter_of(map_, piece);
    }
    for (std::size_t at = 0; at < layer.tiles.size(); ++at) {
      const Cell& cell = layer.tiles[at];
      const Vec2i place = tile_at(Vec2{1.0 * cell.x, 1.0 * cell.y} + layer.offset - origin_);
      if (const auto letter = letters.find(cell.tile); letter != letters.end() && holds(place)) {
        tiles_.set(place.x, place.y, tile_of_letter(flipped_letter(letter->second, cell.flips)));
        if (letter->second == '*') {
          berries_[{place.y, place.x}] = {Actor::Kind::pickup, 0, index, at};
        }
      }
    }
  }

  void add_object(const Piece& piece) {
    const MapLayer& layer = map_.layers[piece.layer];
    const MapObject& object = layer.objects[piece.index];
    const Box box = moved(box_of_outlines(object), layer.offset - origin_);
    const char letter = native_letter_of(map_, piece);
    if (!overlap(box, {0, 0, tiles_.columns() * kTextTileSize, tiles_.rows() * kTextTileSize})) {
      return;
    }
    if (letter == 'P') {
      made_.spawn = feet_of(box);
    } else if (letter == '&') {
      creatures_.emplace_back(Actor{Actor::Kind::creature, 0, piece.layer, piece.index},
                              feet_of(box));
    } else if (letter == kNativeSign) {
      made_.signs.push_back({feet_of(box), *property_named(object.labels, kSignProperty)});
    } else if (letter == kNativePlatform) {
      made_.actors.push_back(
          {Actor::Kind::mover, static_cast<int>(made_.movers.size()), piece.layer, piece.index});
      made_.movers.push_back(stated_platform(object, where_));
      made_.movers.back().shape.box = box;
    } else {
      add_ramp(box, flipped_letter(letter, object.stamp->flips) == '/', object.stamp->flips.down);
    }
  }

  NativeParts finish() && {
    if (made_.movers.size() > kMostPlatforms || creatures_.size() > kMostCreatures) {
      throw UserError(fmt::format("{}: the limit is {} platforms and {} creatures", where_,
                                  kMostPlatforms, kMostCreatures));
    }
    const std::vector<Shape> shapes = shapes_of(tiles_, kTextTileSize, where_);
    made_.shapes.insert(made_.shapes.end(), shapes.begin(), shapes.end());
    made_.rulers = rulers_of(tiles_, kTextTileSize);
    int berry_count = 0;
    for (auto [place, berry] : berries_) {
      if (tiles_.at(place.second, place.first) == Tile::berry) {
        berry.id = berry_count++;
        made_.actors.push_back(berry);
      }
    }
    for (const auto& [actor, feet] : creatures_) {
      add_creature(actor, feet);
    }
    return std::move(made_);
  }

 private:
  static int tiles_in(double pixels) {
    return static_cast<int>(std::lround(pixels / kTextTileSize));
  }
  static Vec2i tile_at(Vec2 corner) { return {tiles_in(corner.x), tiles_in(corner.y)}; }

  [[nodiscard]] bool holds(Vec2i tile) const {
    return tile.x >= 0 && tile.x < tiles_.columns() && tile.y >= 0 && tile.y < tiles_.rows();
  }

  // On the grid a ramp becomes its tiles, at which creatures turn. Elsewhere it is only a shape.
  void add_ramp(const Box& box, bool rises, bool hangs) {
    const Vec2i first = tile_at({box.left, box.top});
    const Vec2i end = tile_at({box.right, box.bottom});
    std::vector<std::pair<Vec2i, Tile>> parts{
        {{first.x, end.y - 1}, rises ? Tile::ramp_up : Tile::ramp_down}};
    for (int x = first.x + 1; x < end.x; ++x) {
      parts.push_back({{x, end.y - 1}, Tile::ramp_longer});
    }
    for (int y = first.y; y < end.y - 1; ++y) {
      parts.push_back({{first.x, y}, Tile::ramp_taller});
    }
    const Box on_grid{first.x * kTextTileSize, first.y * kTextTileSize, end.x * kTextTileSize,
                      end.y * kTextTileSize};
    const auto is_free = [&](const auto& part) {
      return holds(part.first) && tiles_.at(part.first.x, part.first.y) == Tile::empty;
    };
    const double tilt = rises ? -size_of(box).y : size_of(box).y;
    if (hangs || box != on_grid || !std::ranges::all_of(parts, is_free)) {
      made_.shapes.emplace_back(ShapeKind::solid, box, hangs ? 0 : tilt, hangs ? -tilt : 0);
      return;
    }
    for (const auto& [place, tile] : parts) {
      tiles_.set(place.x, place.y, tile);
    }
  }

  void add_creature(Actor actor, Vec2 feet) {
    const Vec2i tile = tile_at(feet - Vec2{kTextTileSize / 2, kTextTileSize});
    const std::optional<Mover> creature = creature_at(tiles_, tile.x, tile.y);
    if (!creature) {
      throw UserError(
          fmt::format("{}: object {}: a creature needs a floor; expected a solid, ice or plank "
                      "tile of its own tileset below it",
                      where_, map_.layers[actor.layer].objects[actor.index].id));
    }
    actor.id = static_cast<int>(made_.creatures.size());
    actor.start = feet_of(creature->shape.box) - feet;
    made_.actors.push_back(actor);
    made_.creatures.push_back(*creature);
  }

  const MapDescription& map_;
  Vec2 origin_;
  std::string_view where_;
  TileMap tiles_;
  std::map<std::pair<int, int>, Actor> berries_;   // by row and column, as their ids go
  std::vector<std::pair<Actor, Vec2>> creatures_;  // with their feet
  NativeParts made_;
};

}  // namespace

Role role_of_letter(char letter) {
  using Letters = std::pair<std::string_view, Role>;
  constexpr std::array kRoles{
      Letters{"#I/\\A", Role::solid}, Letters{"=", Role::one_way}, Letters{"^V{}&", Role::hazard},
      Letters{"S<>O", Role::spring},  Letters{"H", Role::ladder},  Letters{"*", Role::pickup},
      Letters{"C", Role::checkpoint}, Letters{"G", Role::goal},    Letters{"P", Role::spawn}};
  for (const auto& [letters, role] : kRoles) {
    if (letters.find(letter) != std::string_view::npos) {
      return role;
    }
  }
  return Role::scenery;
}

void mark_native_pieces(const MapDescription& map, std::span<Piece> pieces) {
  if (map.editor != "Tiled" || map.tile_size != kTextTileSize) {
    return;
  }
  for (Piece& piece : pieces) {
    const char letter = native_letter_of(map, piece);
    // The rules have already picked one spawn among all that could be it.
    if (letter == kNotNative || piece.is_chosen || (letter == 'P' && piece.role != Role::spawn)) {
      continue;
    }
    piece = {piece.layer, piece.index, piece.count, role_of_letter(letter),
             "by its Hangtime property"};
    piece.is_native = true;
    if (letter == kNativePlatform) {
      const Labels& labels = map.layers[piece.layer].objects[piece.index].labels;
      const std::string words = folded(*property_named(labels, kPlatformProperty));
      piece.role = words.find("plank") == std::string::npos ? Role::solid : Role::one_way;
    }
  }
}

NativeParts native_parts_of(const MapDescription& map, std::span<const Piece> pieces,
                            const Box& extent, std::string_view where) {
  if (pieces.empty()) {
    return {};
  }
  NativeMaker maker(map, extent, where);
  const auto is_object = [&](const Piece& piece) {
    return map.layers[piece.layer].kind == MapLayer::Kind::objects;
  };
  for_each_layer_of(pieces, [&](std::span<const Piece> layer) {
    if (!is_object(layer.front())) {
      maker.add_cells(layer);
    }
  });
  for (const Piece& piece : pieces) {
    if (is_object(piece)) {
      maker.add_object(piece);
    }
  }
  return std::move(maker).finish();
}

void add_native_parts(const NativeParts& parts, std::vector<Shape>& shapes, MapActors& actors) {
  // In the order of Actor::Kind.
  const std::array earlier{actors.berries.size(), actors.movers.size(), actors.creatures.size()};
  for (Actor actor : parts.actors) {
    actor.id += static_cast<int>(earlier[static_cast<std::size_t>(actor.kind)]);
    if (actor.kind != Actor::Kind::pickup || actor.id < static_cast<int>(kMostBerries)) {
      actors.actors.push_back(actor);
    }
  }
  shapes.insert(shapes.end(), parts.shapes.begin(), parts.shapes.end());
  actors.movers.insert(actors.movers.end(), parts.movers.begin(), parts.movers.end());
  actors.creatures.insert(actors.creatures.end(), parts.creatures.begin(), parts.creatures.end());
}

}  // namespace hangtime

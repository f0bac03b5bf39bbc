#include "levels/import/map_things.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <unordered_map>

#include "base/text.hpp"
#include "levels/import/choice_edits.hpp"
#include "levels/import/choice_keys.hpp"
#include "levels/import/findings.hpp"
#include "levels/import/object_bounds.hpp"
#include "levels/import/piece_shapes.hpp"
#include "levels/import/placement.hpp"

namespace hangtime {
namespace {

Box box_to_click(const MapObject& object) {
  const Box shapes = box_of_outlines(object);
  const std::optional<Box> drawn = box_drawn(object);
  return drawn ? hull(shapes, *drawn) : shapes;
}

Box at_least(const Box& box, double side) {
  return hull(box, grown(box_at(centre_of(box), {}), side / 2));
}

// Every key that reaches the thing, narrowest first.
std::vector<std::string> all_keys_of(const MapThing& thing, const MapDescription& map) {
  const MapLayer& layer = map.layers[thing.piece->layer];
  std::vector<std::string> keys = keys_of(*thing.piece, map);
  if (thing.cell != nullptr) {
    keys.insert(keys.begin(), key_of(layer, *thing.cell));
  }
  keys.push_back(layer.path);
  return keys;
}

std::string scope_label(const std::string& key, std::size_t count, bool is_layer) {
  if (is_layer) {
    return fmt::format("Layer {} ({})", printable(key), count);
  }
  if (names_one_thing(key)) {
    return "Only this one";
  }
  const std::string name = printable(key.substr(key.find(':') + 1));
  if (key.starts_with(kNameKey)) {
    return fmt::format("All called {} ({})", name, count);
  }
  if (key.starts_with(kClassKey)) {
    return fmt::format("All of kind {} ({})", name, count);
  }
  return fmt::format("All of this {} ({})", key.starts_with(kTileKey) ? "tile" : "value", count);
}

// When no rule favours anything, the objects far from the spawn are still worth offering.
std::vector<GoalCandidate> farthest_objects_of(const ImportedMap& imported) {
  constexpr std::size_t kMostFarObjects = 3;
  const std::vector<Piece>& pieces = imported.pieces;
  if (imported.choices.goal || std::ranges::count(pieces, Role::goal, &Piece::role) > 0) {
    return {};
  }
  const auto spawn = std::ranges::find(pieces, Role::spawn, &Piece::role);
  const Vec2 start = imported.choices.spawn.value_or(
      spawn == pieces.end() ? imported.origin : feet_of(*spawn, imported.map));
  std::vector<std::pair<double, std::size_t>> by_distance;
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    const Piece& piece = pieces[at];
    const bool is_idle = piece.role == Role::scenery && piece.unmodelled.empty();
    if (imported.map.layers[piece.layer].kind == MapLayer::Kind::objects && !piece.is_chosen &&
        (is_idle || piece.role == Role::pickup || piece.role == Role::checkpoint)) {
      const Vec2 way = feet_of(piece, imported.map) - start;
      by_distance.emplace_back(-(way.x * way.x + way.y * way.y), at);
    }
  }
  std::ranges::sort(by_distance);
  std::vector<GoalCandidate> farthest;
  for (std::size_t at = 0; at < std::min(by_distance.size(), kMostFarObjects); ++at) {
    farthest.push_back({by_distance[at].second, "as one of the farthest from the spawn"});
  }
  return farthest;
}

}  // namespace

std::vector<MapThing> things_in(const ImportedMap& imported, const Box& area, double least_size,
                                const ObjectShifts& shifts) {
  const MapDescription& map = imported.map;
  std::vector<MapThing> things;
  const auto add = [&](const MapThing& thing) {
    if (touch(thing.box, area)) {
      things.push_back(thing);
    }
  };
  for_each_layer_of(imported.pieces, [&](std::span<const Piece> pieces) {
    const MapLayer& layer = map.layers[pieces.front().layer];
    const Vec2 offset = layer.offset - imported.origin;
    std::unordered_map<std::size_t, const Piece*> by_tile;
    for (const Piece& piece : pieces) {
      if (layer.kind != MapLayer::Kind::objects) {
        by_tile[piece.index] = &piece;
        continue;
      }
      const auto shift = shifts.find({piece.layer, piece.index});
      const Box box = at_least(box_to_click(layer.objects[piece.index]), least_size);
      add({&piece, nullptr, moved(box, offset + (shift == shifts.end() ? Vec2{} : shift->second))});
    }
    for (const Cell& cell : cells_of(layer)) {
      const Box box = moved(box_of(cell, layer), offset);
      if (touch(box, area) && by_tile.contains(cell.tile)) {
        add({by_tile.at(cell.tile), &cell, box});
      }
    }
  });
  return things;
}

std::vector<MapThing> things_at(const ImportedMap& imported, Vec2 point, double least_size,
                                const ObjectShifts& shifts) {
  std::vector<MapThing> things = things_in(imported, box_at(point, {}), least_size, shifts);
  std::erase_if(things, [&](const MapThing& thing) {
    return thing.box.right == point.x || thing.box.bottom == point.y;  // the next cell's edge
  });
  // A tile that does nothing is mostly backdrop, so it comes after any object of a modest size.
  constexpr double kBackdropWeight = 100;
  std::reverse(things.begin(), things.end());
  std::stable_sort(things.begin(), things.end(), [](const MapThing& a, const MapThing& b) {
    const auto rank = [](const MapThing& thing) {
      const bool is_idle = thing.piece->role == Role::scenery;
      const double area = size_of(thing.box).x * size_of(thing.box).y;
      return std::tuple{is_idle && thing.cell != nullptr ? kBackdropWeight * area : area, is_idle};
    };
    return rank(a) < rank(b);
  });
  return things;
}

std::vector<ChoiceScope> scopes_of(const MapThing& thing, const ImportedMap& imported) {
  const KeyIndex index = index_keys(imported.map, imported.pieces);
  const std::vector<std::string> keys = all_keys_of(thing, imported.map);
  std::size_t in_layer = 0;
  for (const Piece& piece : imported.pieces) {
    in_layer += piece.layer == thing.piece->layer ? piece.count : 0;
  }
  std::vector<ChoiceScope> scopes;
  for (const std::string& key : keys) {
    const bool is_layer = &key == &keys.back();
    const std::size_t of_key = index.contains(key) ? index.at(key).count() : 1;
    const std::size_t count = is_layer ? in_layer : of_key;
    const bool is_class = key.starts_with(kClassKey);
    // A class is the better thing to choose for, as it will hold in other levels too.
    if (is_class && !scopes.empty() && !names_one_thing(scopes.back().key) &&
        !scopes.back().key.starts_with(kClassKey) && scopes.back().count == count &&
        !imported.choices.roles.contains(scopes.back().key)) {
      scopes.pop_back();
    }
    const bool is_needless = !scopes.empty() && count == scopes.back().count &&
                             (is_class ? scopes.back().key.starts_with(kClassKey)
                                       : key.starts_with(kNameKey) && keys.size() > 3);
    if (!is_needless || imported.choices.roles.contains(key)) {
      scopes.push_back({key, scope_label(key, count, is_layer), count});
    }
  }
  return scopes;
}

bool is_in_scope(const MapThing& thing, const std::string& key, const MapDescription& map) {
  const MapLayer& layer = map.layers[thing.piece->layer];
  if (thing.cell != nullptr && key.starts_with(kCellKey)) {
    return key_of(layer, *thing.cell) == key;
  }
  return layer.path == key || std::ranges::count(keys_of(*thing.piece, map), key) > 0;
}

std::optional<std::string> deciding_key(const MapThing& thing, const ImportedMap& imported) {
  for (const std::string& key : all_keys_of(thing, imported.map)) {
    const auto choice = imported.choices.roles.find(key);
    if (thing.piece->is_chosen && choice != imported.choices.roles.end() &&
        (!is_a_point(*thing.piece, imported.map) || suits_a_point(choice->second))) {
      return key;
    }
  }
  return std::nullopt;
}

MapChoices with_role(MapChoices choices, const MapDescription& map, const MapThing& thing,
                     const std::string& key, std::optional<Role> role) {
  for (const std::string& narrower : all_keys_of(thing, map)) {
    if (narrower == key) {
      break;
    }
    choices.roles.erase(narrower);
  }
  set_role(choices, key, role);
  return choices;
}

std::vector<GoalOffer> goal_offers_of(const ImportedMap& imported) {
  const std::vector<GoalCandidate> candidates =
      imported.goal_candidates.empty() ? farthest_objects_of(imported) : imported.goal_candidates;
  const MapDescription& map = imported.map;
  const KeyIndex index = candidates.empty() ? KeyIndex{} : index_keys(map, imported.pieces);
  std::vector<GoalOffer> offers;
  offers.reserve(candidates.size());
  for (const GoalCandidate& candidate : candidates) {
    const Piece& piece = imported.pieces[candidate.piece];
    offers.push_back({title_of(piece, map), candidate.why, handiest_key(piece, map, index),
                      feet_of(piece, map) - imported.origin, piece.role == Role::goal});
  }
  return offers;
}

}  // namespace hangtime

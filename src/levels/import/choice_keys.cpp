#include "levels/import/choice_keys.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>
#include <utility>

#include "base/text.hpp"

namespace hangtime {
namespace {

std::string cell_key_start(const MapLayer& layer) {
  return fmt::format("{}{}:", kCellKey, layer.path);
}

}  // namespace

bool names_one_thing(std::string_view key) {
  return key.starts_with(kObjectKey) || key.starts_with(kCellKey);
}

bool names_a_layer(std::string_view key) {
  return !names_one_thing(key) && !key.starts_with(kNameKey) && !key.starts_with(kTileKey) &&
         !key.starts_with(kClassKey);
}

std::vector<std::string> keys_of(const Piece& piece, const MapDescription& map) {
  const MapLayer& layer = map.layers[piece.layer];
  if (layer.kind == MapLayer::Kind::values) {
    return {key_of(layer, map.tiles[piece.index])};
  }
  const MapObject* object =
      layer.kind == MapLayer::Kind::objects ? &layer.objects[piece.index] : nullptr;
  const MapTile* tile = object == nullptr ? &map.tiles[piece.index] : nullptr;
  if (object != nullptr && object->stamp && map.editor == "Tiled") {  // elsewhere, only a picture
    tile = &map.tiles[object->stamp->tile];
  }
  std::vector<std::string> keys;
  std::set<std::string> seen;
  const auto add = [&](std::string_view start, const std::string& name) {
    if (std::string key = std::string(start) + name; !name.empty() && seen.insert(key).second) {
      keys.push_back(std::move(key));
    }
  };
  const Labels& labels = object != nullptr ? object->labels : tile->labels;
  add(kObjectKey, object != nullptr ? object->id : "");
  add(kNameKey, labels.name);
  add(kTileKey, tile != nullptr ? tile->id : "");
  add(kClassKey, labels.kind);
  add(kClassKey, tile != nullptr ? tile->labels.kind : "");
  for (const std::string& parent : labels.parents) {
    add(kClassKey, parent);
  }
  return keys;
}

std::string key_of(const MapLayer& layer, const Cell& cell) {
  // Adding 0 turns -0 into 0.
  return fmt::format("{}{},{}", cell_key_start(layer), std::floor(cell.x / layer.cell_size.x) + 0.0,
                     std::floor(cell.y / layer.cell_size.y) + 0.0);
}

bool has_cell(const MapDescription& map, std::string_view key) {
  return std::ranges::any_of(map.layers, [&](const MapLayer& layer) {
    return key.starts_with(cell_key_start(layer)) &&
           std::ranges::any_of(cells_of(layer),
                               [&](const Cell& cell) { return key_of(layer, cell) == key; });
  });
}

void set_chosen_cells_apart(MapDescription& map, const MapChoices& choices) {
  for (MapLayer& layer : map.layers) {
    const std::string start = cell_key_start(layer);
    const auto first = choices.roles.lower_bound(start);
    if (first == choices.roles.end() || !first->first.starts_with(start)) {
      continue;
    }
    std::map<std::pair<std::string, std::uint32_t>, std::uint32_t> copies;  // tiles may be stacked
    for (Cell& cell : layer.kind == MapLayer::Kind::values ? layer.values : layer.tiles) {
      if (std::string key = key_of(layer, cell); choices.roles.contains(key)) {
        const auto [copy, is_new] = copies.try_emplace(
            {std::move(key), cell.tile}, static_cast<std::uint32_t>(map.tiles.size()));
        if (is_new) {
          map.tiles.push_back(map.tiles[cell.tile]);
        }
        cell.tile = copy->second;
      }
    }
  }
}

std::string KeyReach::text() const {
  if (objects > 0 && cells > 0) {
    return counted(count(), "thing");
  }
  return counted(count(), objects > 0 ? "object" : "tile");
}

KeyIndex index_keys(const MapDescription& map, std::span<const Piece> pieces) {
  KeyIndex index;
  for (const Piece& piece : pieces) {
    const bool is_object = map.layers[piece.layer].kind == MapLayer::Kind::objects;
    for (std::string& key : keys_of(piece, map)) {
      KeyReach& reach = index[std::move(key)];
      (is_object ? reach.objects : reach.cells) += piece.count;
      reach.role = reach.role == Role::scenery ? piece.role : reach.role;
    }
  }
  return index;
}

std::string handiest_key(const Piece& piece, const MapDescription& map, const KeyIndex& index) {
  const std::vector<std::string> keys = keys_of(piece, map);
  // An id says little to a reader. A numbered name, such as Coin8, is worse: saved in the project,
  // it would reach some other coin in each level.
  const auto best = std::ranges::min_element(keys, {}, [&](const std::string& key) {
    const bool is_numbered = key.starts_with(kNameKey) && key.back() >= '0' && key.back() <= '9';
    return std::tuple{index.at(key).count(), is_numbered, names_one_thing(key), key.size()};
  });
  return best == keys.end() || index.at(*best).count() > piece.count ? "" : *best;
}

}  // namespace hangtime

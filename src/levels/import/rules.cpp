#include "levels/import/rules.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "levels/import/chosen_roles.hpp"
#include "levels/import/goal_rules.hpp"
#include "levels/import/path_rules.hpp"
#include "levels/import/placement.hpp"
#include "levels/import/shape_rules.hpp"
#include "levels/import/solid_rules.hpp"
#include "levels/import/spawn_rules.hpp"
#include "levels/import/special_rules.hpp"
#include "levels/import/unmodelled.hpp"

namespace hangtime {
namespace {

// Holds the tags that a map's candidates point to.
class MapTags {
 public:
  explicit MapTags(const MapDescription& map) : map_(map) {
    for (const MapTile& tile : map.tiles) {
      tile_tags_.push_back(tags_of(tile.labels, true));
    }
    for (const MapLayer& layer : map.layers) {
      Tags& tags = layer_tags_.emplace_back(tags_of(layer.labels, false));
      for (const Labels& group : layer.groups) {
        tags.inherit(Tags(group), "group's ");
      }
    }
  }

  [[nodiscard]] std::vector<Candidate> candidates() const {
    std::vector<Candidate> all;
    for (std::size_t layer = 0; layer < map_.layers.size(); ++layer) {
      add_cells(layer, all);
      if (map_.layers[layer].kind == MapLayer::Kind::objects) {
        add_objects(layer, all);
      }
    }
    return all;
  }

 private:
  [[nodiscard]] std::string_view noun_for_parents() const {
    if (map_.editor == "Godot") {
      return "scene, node or group";
    }
    return map_.editor == "LDtk" ? "group" : "parent";
  }

  // The tags of an object's tile, less the properties that the object sets for itself.
  [[nodiscard]] Tags tile_tags_of(const MapObject& object) const {
    if (object.labels.properties.empty()) {
      return tile_tags_[object.stamp->tile];
    }
    std::set<std::string_view> own;
    for (const Property& property : object.labels.properties) {
      own.insert(property.name);
    }
    Labels labels = map_.tiles[object.stamp->tile].labels;
    std::erase_if(labels.properties, [&](const Property& one) { return own.contains(one.name); });
    return tags_of(labels, true);
  }

  [[nodiscard]] Tags tags_of(const Labels& labels, bool by_last_word) const {
    Tags tags(labels, by_last_word);
    tags.add_parents(labels, noun_for_parents());
    return tags;
  }

  void add_cells(std::size_t index, std::vector<Candidate>& all) const {
    const MapLayer& layer = map_.layers[index];
    std::map<std::uint32_t, std::pair<const Cell*, std::size_t>> firsts_and_counts;
    for (const Cell& cell : cells_of(layer)) {
      ++firsts_and_counts.try_emplace(cell.tile, &cell, 0).first->second.second;
    }
    for (const auto& [tile, cells] : firsts_and_counts) {
      all.push_back({{index, tile, cells.second},
                     &layer,
                     &layer_tags_[index],
                     tile_tags_[tile],
                     nullptr,
                     &map_.tiles[tile],
                     moved(box_of(*cells.first, layer), layer.offset)});
    }
  }

  void add_objects(std::size_t index, std::vector<Candidate>& all) const {
    const MapLayer& layer = map_.layers[index];
    for (std::size_t at = 0; at < layer.objects.size(); ++at) {
      const MapObject& object = layer.objects[at];
      Tags tags = tags_of(object.labels, true);
      if (object.stamp && map_.editor == "Tiled") {  // elsewhere a picture is only a picture
        tags.inherit(tile_tags_of(object), "tile's ");
      }
      all.push_back({{index, at},
                     &layer,
                     &layer_tags_[index],
                     std::move(tags),
                     &object,
                     object.stamp ? &map_.tiles[object.stamp->tile] : nullptr,
                     moved(bounds_of(object.outline.points), layer.offset)});
    }
  }

  const MapDescription& map_;
  std::vector<Tags> tile_tags_;
  std::vector<Tags> layer_tags_;
};

}  // namespace

std::vector<Piece> assign_roles(const MapDescription& map, const MapChoices& choices) {
  const MapTags tags(map);
  std::vector<Candidate> candidates = tags.candidates();
  decide_paths(map, candidates);
  decide_spawn(map, candidates);
  decide_specials(map, candidates);
  decide_solids(map, candidates);
  decide_platforms(map, candidates);
  apply_choices(map, choices, candidates);
  decide_slopes(candidates);
  decide_goal(map, candidates, !choices.goal);
  std::vector<Piece> pieces;
  pieces.reserve(candidates.size());
  for (Candidate& candidate : candidates) {
    candidate.piece.unmodelled = unmodelled_noun_of(candidate);
    pieces.push_back(std::move(candidate.piece));
  }
  return pieces;
}

std::string key_of(const MapLayer& layer, const MapTile& value) {
  return fmt::format("{}:{}", layer.path, value.value);
}

const std::vector<Cell>& cells_of(const MapLayer& layer) {
  return layer.kind == MapLayer::Kind::values ? layer.values : layer.tiles;
}

}  // namespace hangtime

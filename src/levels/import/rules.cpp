#include "levels/import/rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <span>

#include "levels/import/chosen_roles.hpp"
#include "levels/import/solid_rules.hpp"

namespace hangtime {
namespace {

using Special = std::pair<Tag, Role>;

// The tags that give a role other than solid, with the highest priority first.
constexpr std::array kSpecials{
    Special{Tag::hazard, Role::hazard},         Special{Tag::ladder, Role::ladder},
    Special{Tag::one_way, Role::one_way},       Special{Tag::spring, Role::spring},
    Special{Tag::checkpoint, Role::checkpoint}, Special{Tag::goal, Role::goal}};

// Returns the highest-priority special role in `tags`, or null. A layer called "Spring" is probably
// the season, and an "ExitSign" is not a goal, so neither matches.
const Special* special_in(const Tags& tags, bool is_layer) {
  const auto found = std::ranges::find_if(kSpecials, [&](const Special& special) {
    return tags.has(special.first) && !(is_layer && special.second == Role::spring) &&
           !(special.second == Role::goal && tags.has(Tag::thing));
  });
  return found == kSpecials.end() ? nullptr : &*found;
}

void give(Piece& piece, Role role, std::string why, bool is_by_layer) {
  piece.role = role;
  piece.why = std::move(why);
  piece.is_by_layer = is_by_layer;
}

bool needs_an_area(Role role) {
  return role < Role::checkpoint;
}

class RoleAssigner {
 public:
  explicit RoleAssigner(const MapDescription& map) : map_(map) {
    for (const MapTile& tile : map.tiles) {
      tile_tags_.emplace_back(tile.labels, true);
    }
    for (const MapLayer& layer : map.layers) {
      Tags& tags = layer_tags_.emplace_back(layer.labels);
      for (const Labels& group : layer.groups) {
        tags.inherit(Tags(group), "group's ");
      }
    }
    for (std::size_t layer = 0; layer < map.layers.size(); ++layer) {
      collect(layer);
    }
  }

  std::vector<Piece> decide(const MapChoices& choices) {
    find_spawn();
    std::set<const MapLayer*> with_plain_solids;
    for (const Candidate& one : candidates_) {
      if (one.object != nullptr && one.layer_tags->has(Tag::collision) &&
          one.object->labels.name.empty() && one.object->labels.kind.empty()) {
        with_plain_solids.insert(one.layer);
      }
    }
    for (Candidate& candidate : candidates_) {
      if (candidate.piece.role == Role::scenery) {
        find_special(candidate, with_plain_solids.contains(candidate.layer));
      }
    }
    decide_solids(candidates_);
    apply_choices(map_, choices, candidates_);
    std::vector<Piece> pieces;
    for (Candidate& candidate : candidates_) {
      pieces.push_back(std::move(candidate.piece));
    }
    return pieces;
  }

 private:
  void collect(std::size_t index) {
    const MapLayer& layer = map_.layers[index];
    const auto add = [&](Piece piece, Tags tags, const MapObject* object, const MapTile* tile) {
      for (const Tag cut :
           {Tag::cut_top_left, Tag::cut_top_right, Tag::cut_bottom_left, Tag::cut_bottom_right}) {
        piece.cut = tags.has(cut) || (!piece.cut && layer_tags_[index].has(cut)) ? cut : piece.cut;
      }
      candidates_.push_back(
          {std::move(piece), &layer, &layer_tags_[index], std::move(tags), object, tile});
    };
    std::map<std::uint32_t, std::size_t> counts;
    for (const Cell& cell : cells_of(layer)) {
      ++counts[cell.tile];
    }
    for (const auto& [tile, count] : counts) {
      add({index, tile, count}, tile_tags_[tile], nullptr, &map_.tiles[tile]);
    }
    for (std::size_t at = 0; layer.kind == MapLayer::Kind::objects && at < layer.objects.size();
         ++at) {
      const MapObject& object = layer.objects[at];
      Tags tags(object.labels, true);
      if (object.stamp && map_.editor == "Tiled") {  // an entity's tile is only its icon
        tags.inherit(tile_tags_[object.stamp->tile], "tile's ");
      }
      add({index, at}, std::move(tags), &object,
          object.stamp ? &map_.tiles[object.stamp->tile] : nullptr);
    }
  }

  // Scores how likely the candidate is to be the spawn, and gives the reason. Its own tags rank
  // highest, then its layer's tags, then its image's file name.
  [[nodiscard]] std::pair<int, std::string> spawn_score(const Candidate& candidate) const {
    const Tags& layer = *candidate.layer_tags;
    const int own = candidate.tags.spawn_rank();
    if (candidate.piece.count > 1 || (layer.has(Tag::thing) && !candidate.tags.has(Tag::player))) {
      return {};
    }
    if (own > 0) {
      return {own + 2, fmt::format("by its {}", candidate.tags.why_spawn())};
    }
    if (candidate.layer->objects.size() + cells_of(*candidate.layer).size() == 1 &&
        layer.spawn_rank() > 0 && !layer.has(Tag::collision)) {
      return {2, "as the only thing in a layer of that name"};
    }
    if (candidate.object != nullptr && candidate.tile != nullptr && candidate.tile->image &&
        Tags({map_.images[*candidate.tile->image].path.stem().string()}).has(Tag::player)) {
      return {1, "by its picture's name"};
    }
    return {};
  }

  void find_spawn() {
    std::pair<int, std::string> best;
    Piece* spawn = nullptr;
    for (Candidate& candidate : candidates_) {
      if (auto score = spawn_score(candidate); score.first > best.first) {
        best = std::move(score);
        spawn = &candidate.piece;
      }
    }
    if (spawn != nullptr) {
      give(*spawn, Role::spawn, best.second, false);
    }
  }

  static void find_special(Candidate& candidate, bool has_plain_solids) {
    const auto take = [&](const Tags& tags, bool is_layer) {
      const Special* special = special_in(tags, is_layer);
      if (special == nullptr || (candidate.is_point() && needs_an_area(special->second))) {
        return false;
      }
      give(candidate.piece, special->second, fmt::format("by its {}", tags.why(special->first)),
           is_layer);
      return true;
    };
    const bool is_backdrop = candidate.layer_tags->has(Tag::decor) &&
                             candidate.layer->kind != MapLayer::Kind::tiles &&
                             candidate.object == nullptr;
    if (is_backdrop || take(candidate.tags, false) ||
        (!candidate.layer_tags->has(Tag::decor) && take(*candidate.layer_tags, true))) {
      return;
    }
    if (candidate.object != nullptr && candidate.object->outline.form == Outline::Form::line &&
        candidate.tags.has(Tag::platform)) {
      give(candidate.piece, Role::one_way, "as a line called platform", false);
    } else if (has_plain_solids && candidate.tags.why(Tag::platform) == "class") {
      give(candidate.piece, Role::one_way, "as a platform among plain blocks", false);
    }
  }

  const MapDescription& map_;
  std::vector<Tags> tile_tags_;
  std::vector<Tags> layer_tags_;
  std::vector<Candidate> candidates_;
};

}  // namespace

std::vector<Piece> assign_roles(const MapDescription& map, const MapChoices& choices) {
  return RoleAssigner(map).decide(choices);
}

Role role_of(const TileShape& shape, Role of_its_tile) {
  const Tags tags(shape.labels);
  const Special* special = special_in(tags, false);
  if (special != nullptr && of_its_tile == Role::solid) {
    return special->second;
  }
  return tags.has(Tag::passable) ? Role::scenery : of_its_tile;
}

std::string key_of(const MapLayer& layer, const MapTile& value) {
  return fmt::format("{}:{}", layer.path, value.value);
}

const std::vector<Cell>& cells_of(const MapLayer& layer) {
  return layer.kind == MapLayer::Kind::values ? layer.values : layer.tiles;
}

}  // namespace hangtime

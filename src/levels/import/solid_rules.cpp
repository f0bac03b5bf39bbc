#include "levels/import/solid_rules.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "levels/import/layer_spans.hpp"
#include "levels/import/shape_rules.hpp"

namespace hangtime {
namespace {

using Kind = MapLayer::Kind;

// The reason that a candidate is solid. Each rule below returns one, or nothing if it doesn't
// apply.
struct SolidReason {
  std::string why;
  bool is_by_layer = true;
};

using Verdict = std::optional<SolidReason>;

Verdict tagged(const Tags& tags, std::initializer_list<Tag> wanted, bool is_by_layer) {
  for (const Tag tag : wanted) {
    if (tags.has(tag)) {
      return SolidReason{fmt::format("by its {}", tags.why(tag)), is_by_layer};
    }
  }
  return std::nullopt;
}

Verdict when(bool holds, Verdict verdict) {
  return holds ? std::move(verdict) : std::nullopt;
}

bool is_non_terrain(const Tags& tags) {
  return tags.has(Tag::decor) || tags.has(Tag::thing) || tags.has(Tag::water);
}

bool is_in_terrain_layer(const Candidate& candidate) {
  return !is_non_terrain(*candidate.layer_tags);
}

// Matches a layer tagged for collision, unless its name says it is for enemies, items or water.
Verdict collision_layer(const Candidate& candidate) {
  const Tags& layer = *candidate.layer_tags;
  const bool is_for_others = layer.has(Tag::thing) || layer.has(Tag::water);
  const bool is_enemy = candidate.object != nullptr && candidate.tags.has(Tag::enemy);
  return when(!is_enemy && (!is_for_others || layer.why(Tag::collision) != "name"),
              tagged(layer, {Tag::collision}, true));
}

// Matches static bodies, and objects in a wall layer. These may be all of the ground, or only a
// crate or the level's sides.
Verdict body(const Candidate& candidate) {
  if (Verdict verdict = tagged(*candidate.layer_tags, {Tag::static_body}, true)) {
    return verdict;
  }
  const Verdict own = tagged(candidate.tags, {Tag::static_body}, false);
  return when(
      candidate.object != nullptr,
      own ? own
          : when(is_in_terrain_layer(candidate), tagged(*candidate.layer_tags, {Tag::wall}, true)));
}

// Matches pieces that are solid in addition to whatever forms the main ground.
Verdict tagged_piece(const Candidate& candidate) {
  if (Verdict fence = collision_layer(candidate)) {
    return fence;
  }
  if (candidate.layer->kind == Kind::values) {
    return when(is_in_terrain_layer(candidate),
                tagged(*candidate.layer_tags, {Tag::platform}, true));
  }
  if (!is_in_terrain_layer(candidate)) {
    return std::nullopt;
  }
  if (Verdict own =
          when(!candidate.tags.has(Tag::thing), tagged(candidate.tags, {Tag::collision}, false))) {
    return own;
  }
  if (Verdict slope = tagged(*candidate.layer_tags, {Tag::slope}, true)) {
    return slope;
  }
  if (candidate.object == nullptr || is_non_terrain(candidate.tags)) {
    return std::nullopt;
  }
  const Verdict own = tagged(candidate.tags, {Tag::slope, Tag::wall, Tag::platform}, false);
  if (!own && candidate.piece.travel) {
    return SolidReason{"as it moves along a path", false};
  }
  const bool is_own_body = candidate.tile != nullptr || candidate.layer_tags->has(Tag::moving);
  return own || !is_own_body ? own : tagged(*candidate.layer_tags, {Tag::platform}, true);
}

Verdict ground_layer(const Candidate& candidate) {
  return when(
      is_in_terrain_layer(candidate),
      tagged(*candidate.layer_tags, {Tag::wall, Tag::platform, Tag::ground, Tag::main}, true));
}

Verdict ground_object(const Candidate& candidate) {
  const Tags& tags = candidate.tags;
  const bool is_marker = tags.spawn_rank() > 0 && !tags.has_any({Tag::ground, Tag::floor});
  const bool is_item_block = tags.has(Tag::pickup) && tags.has(Tag::block);
  if (candidate.object == nullptr || is_marker || (is_non_terrain(tags) && !is_item_block) ||
      !is_in_terrain_layer(candidate)) {
    return std::nullopt;
  }
  if (Verdict own = tagged(candidate.tags, {Tag::ground, Tag::floor, Tag::block}, false)) {
    return own;
  }
  const Verdict block =
      when(candidate.tile == nullptr, tagged(*candidate.layer_tags, {Tag::block}, true));
  return block ? block : ground_layer(candidate);
}

bool is_terrain_tile(const Candidate& candidate) {
  return candidate.object == nullptr && is_in_terrain_layer(candidate) &&
         !is_non_terrain(candidate.tags);
}

Verdict ground_tile(const Candidate& candidate) {
  return when(is_terrain_tile(candidate),
              tagged(candidate.tags, {Tag::wall, Tag::platform, Tag::ground}, false));
}

Verdict shaped_tile(const Candidate& candidate) {
  return when(is_terrain_tile(candidate) && !candidate.tile->shapes.empty(),
              SolidReason{"by its collision shape", false});
}

Verdict floor_layer(const Candidate& candidate) {
  return when(is_terrain_tile(candidate),
              tagged(*candidate.layer_tags, {Tag::floor, Tag::block}, true));
}

// A hidden layer that is named for nothing is a draft, unless its tiles say that they collide.
bool is_draft(const Candidate& candidate) {
  return candidate.layer->kind == Kind::tiles && !candidate.layer->visible &&
         !candidate.tags.has(Tag::collision) &&
         !candidate.layer_tags->has_any({Tag::collision, Tag::wall, Tag::ground, Tag::platform,
                                         Tag::main, Tag::floor, Tag::block, Tag::slope, Tag::fence,
                                         Tag::static_body});
}

class SolidFinder {
 public:
  SolidFinder(const MapDescription& map, std::span<Candidate> candidates)
      : map_(map), candidates_(candidates) {}

  void run() {
    rule_out();
    const bool has_collision_layer =
        accept([](const Candidate& candidate) {
          return when(!candidate.layer_tags->has(Tag::fence), collision_layer(candidate));
        }) ||
        accept_grid_with_walls();
    const bool has_bodies = accept(body);
    const bool has_drawn_ground =
        (!has_collision_layer || map_.editor == "GameMaker") && accept_drawn_ground();
    const LayerSet art =
        has_bodies || has_drawn_ground ? layers_under_solids(candidates_) : LayerSet{};
    accept([&](const Candidate& candidate) {
      return when(!has_drawn_ground || candidate.object != nullptr ||
                      !art.contains(candidate.layer) || candidate.layer_tags->has(Tag::fence),
                  tagged_piece(candidate));
    });
    if (!has_collision_layer) {
      go_by_names(art, !has_drawn_ground);
    } else {  // ground with no picture can only be meant to collide too
      accept([](const Candidate& one) { return when(one.tile == nullptr, ground_object(one)); });
    }
  }

 private:
  // Ground that is built of objects comes before any marks on tiles, which a tileset may have
  // brought along. A tile layer named as ground comes first, except in GameMaker, where it is art.
  bool accept_drawn_ground() {
    if (map_.editor == "GameMaker") {
      accept([](const Candidate& one) { return when(one.object != nullptr, tagged_piece(one)); });
      accept(ground_object);
      return std::ranges::any_of(
          candidates_, [](const Candidate& one) { return one.piece.role == Role::solid; });
    }
    const auto is_named_grid = [](const Candidate& one) {
      return one.object == nullptr && ground_layer(one);
    };
    return std::ranges::none_of(candidates_, is_named_grid) && accept([](const Candidate& one) {
             return when(one.tile == nullptr && one.layer_tags->has(Tag::ground),
                         ground_object(one));
           });
  }

  // Finds the ground by words such as "wall" and "ground". The layers in `art` are skipped, because
  // they only illustrate existing collision.
  void go_by_names(const LayerSet& art, bool may_guess) {
    // If some of a layer's tiles are already solid, its other tiles are meant to be walked through.
    const LayerSet with_solid_tiles = layers_where([](const Candidate& candidate) {
      return candidate.object == nullptr && candidate.piece.role == Role::solid;
    });
    const bool has_tiles = accept([&](const Candidate& candidate) {
                             return when(candidate.layer->kind == Kind::tiles &&
                                             !with_solid_tiles.contains(candidate.layer) &&
                                             !art.contains(candidate.layer),
                                         ground_layer(candidate));
                           }) ||
                           !with_solid_tiles.empty();
    const LayerSet already_solid = has_tiles ? layers_under_solids(candidates_) : LayerSet{};
    const bool has_objects = accept([&](const Candidate& candidate) {
      return when(!already_solid.contains(candidate.layer), ground_object(candidate));
    });
    if (may_guess && !has_tiles && !has_objects &&
        std::ranges::count(art, Kind::tiles, &MapLayer::kind) == 0) {
      guess();
    }
    accept([&](const Candidate& candidate) {
      return when(!art.contains(candidate.layer), ground_tile(candidate));
    });
  }

  void rule_out() {
    const bool shows_tiles = std::ranges::any_of(
        map_.layers, [](const MapLayer& layer) { return layer.visible && !layer.tiles.empty(); });
    for (Candidate& candidate : candidates_) {
      Verdict verdict = tagged(candidate.tags, {Tag::passable}, false);
      if (!verdict && candidate.layer->kind == Kind::values) {
        verdict = tagged(candidate.tags, {Tag::water, Tag::decor, Tag::thing}, false);
      }
      const bool collides_itself =
          candidate.object != nullptr && candidate.tags.has_any({Tag::collision, Tag::wall});
      if (!verdict && !collides_itself) {
        verdict = tagged(*candidate.layer_tags, {Tag::passable}, true);
      }
      if (!verdict && shows_tiles && is_draft(candidate)) {
        verdict = SolidReason{"as it is hidden, and not named as ground"};
      }
      if (verdict && !candidate.is_decided()) {
        candidate.piece.why = verdict->why;
        candidate.piece.is_by_layer = verdict->is_by_layer;
      }
    }
  }

  static bool is_undecided(const Candidate& candidate) {
    return candidate.piece.why.empty() && !candidate.is_point() &&
           candidate.layer->kind != Kind::auto_tiles;
  }

  // Makes each undecided candidate that matches `rule` solid. Returns true if any matched.
  template <class Rule>
  bool accept(Rule rule) {
    bool any = false;
    for (Candidate& candidate : candidates_) {
      if (Verdict verdict = is_undecided(candidate) ? rule(candidate) : std::nullopt) {
        candidate.piece.role = Role::solid;
        candidate.piece.why = std::move(verdict->why);
        candidate.piece.is_by_layer = verdict->is_by_layer;
        any = true;
      }
    }
    return any;
  }

  bool accept_layers(const LayerSet& layers, const std::string& why) {
    return accept([&](const Candidate& candidate) {
      return when(layers.contains(candidate.layer), SolidReason{why});
    });
  }

  template <class Test>
  [[nodiscard]] LayerSet layers_where(Test test) const {
    LayerSet layers;
    for (const Candidate& candidate : candidates_) {
      if (test(candidate)) {
        layers.insert(candidate.layer);
      }
    }
    return layers;
  }

  bool accept_grid_with_walls() {
    const LayerSet with_walls = layers_where([](const Candidate& candidate) {
      return candidate.layer->kind == Kind::values && is_in_terrain_layer(candidate) &&
             tagged(candidate.tags, {Tag::collision, Tag::wall, Tag::ground, Tag::platform}, false);
    });
    const bool by_name = accept([](const Candidate& candidate) {
      return when(candidate.layer->kind == Kind::values, ground_layer(candidate));
    });
    // Beside a grid that is named for the walls, the values of another only choose its art.
    const bool has_wall_grid = std::ranges::any_of(candidates_, [](const Candidate& candidate) {
      return candidate.layer->kind == Kind::values && candidate.piece.role == Role::solid &&
             candidate.layer_tags->has(Tag::wall);
    });
    return has_wall_grid || accept_layers(with_walls, "as an IntGrid with walls") || by_name;
  }

  // The last resort when no tag identifies the ground, such as taking the map's only tile layer.
  void guess() {
    const auto undecided_layers = [&](Kind kind) {
      return layers_where([&](const Candidate& candidate) {
        return candidate.layer->kind == kind && is_undecided(candidate);
      });
    };
    const LayerSet grids = undecided_layers(Kind::values);
    const LayerSet tiled = undecided_layers(Kind::tiles);
    const bool some_are_passable = std::ranges::any_of(candidates_, [](const Candidate& candidate) {
      return candidate.layer_tags->has(Tag::passable);
    });
    const auto accept_terrain = [&](const LayerSet& layers, const std::string& why) {
      return accept([&](const Candidate& candidate) {
        return when(layers.contains(candidate.layer) && is_in_terrain_layer(candidate),
                    SolidReason{why});
      });
    };
    if ((grids.size() == 1 && accept_terrain(grids, "as the only IntGrid")) ||
        (some_are_passable && accept_terrain(tiled, "as others are marked not to collide"))) {
      return;
    }
    if (grids.size() == 1 && tiled.empty()) {
      accept_layers(grids, "as the only IntGrid");
    } else if (tiled.size() == 1 && grids.empty()) {
      accept_only_layer(tiled);
    } else if (!accept(shaped_tile) && !accept(floor_layer) &&
               std::ranges::none_of(candidates_, [](const Candidate& one) {
                 return is_undecided(one) && ground_tile(one);
               })) {
      guess_by_place(grids.empty() ? tiled : grids);
    }
  }

  // In a backdrop that is all there is, any tiles that are called walls are the ground.
  void accept_only_layer(const LayerSet& only) {
    if (!accept([&](const Candidate& one) {
          return when(only.contains(one.layer) && one.layer_tags->has(Tag::decor),
                      tagged(one.tags, {Tag::wall, Tag::ground}, false));
        })) {
      accept_layers(only, "as the only tile layer");
    }
  }

  // Of the layers that leave room to play, takes the only one, or else the one under the spawn. A
  // foreground counts only if all the others are backdrops.
  void guess_by_place(const LayerSet& layers) {
    const auto roomy = [&](auto test) {
      LayerSet found = layers_where(
          [&](const Candidate& one) { return layers.contains(one.layer) && test(one); });
      std::erase_if(found, [&](const MapLayer* layer) { return fills_the_map(*layer, map_); });
      return found;
    };
    LayerSet open = roomy(is_in_terrain_layer);
    if (open.empty()) {
      const LayerSet art = layers_under_solids(candidates_);
      open = roomy([&](const Candidate& one) {
        return one.layer_tags->has(Tag::front) && !art.contains(one.layer);
      });
    }
    if (open.size() == 1) {
      accept_layers(open, "as the only layer that could be ground");
      return;
    }
    const auto spawn = std::ranges::find(candidates_, Role::spawn,
                                         [](const Candidate& one) { return one.piece.role; });
    if (spawn == candidates_.end()) {
      return;
    }
    // Of two at the same height, the one with more tiles is the ground and the other its trim.
    const MapLayer* best = nullptr;
    std::pair<double, double> least;
    for (const MapLayer* layer : open) {
      const auto drop = drop_onto(*layer, spawn->box);
      const std::pair cost{drop.value_or(0), -static_cast<double>(cells_of(*layer).size())};
      if (drop && (best == nullptr || cost < least)) {
        best = layer;
        least = cost;
      }
    }
    accept_layers({best}, "as the layer that the spawn stands on");
  }

  const MapDescription& map_;
  std::span<Candidate> candidates_;
};

}  // namespace

void decide_solids(const MapDescription& map, std::span<Candidate> candidates) {
  SolidFinder(map, candidates).run();
}

}  // namespace hangtime

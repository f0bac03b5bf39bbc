#include "levels/import/solid_rules.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "levels/import/layer_spans.hpp"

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
  return when(!is_for_others || layer.why(Tag::collision) != "name",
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
  return own || candidate.tile == nullptr ? own
                                          : tagged(*candidate.layer_tags, {Tag::platform}, true);
}

Verdict ground_layer(const Candidate& candidate) {
  return when(
      is_in_terrain_layer(candidate),
      tagged(*candidate.layer_tags, {Tag::wall, Tag::platform, Tag::ground, Tag::main}, true));
}

Verdict ground_object(const Candidate& candidate) {
  if (candidate.object == nullptr || candidate.tags.spawn_rank() > 0 ||
      is_non_terrain(candidate.tags) || !is_in_terrain_layer(candidate)) {
    return std::nullopt;
  }
  if (Verdict own = tagged(candidate.tags, {Tag::ground}, false)) {
    return own;
  }
  const Verdict block =
      when(candidate.tile == nullptr, tagged(*candidate.layer_tags, {Tag::block}, true));
  return block ? block : ground_layer(candidate);
}

class SolidFinder {
 public:
  explicit SolidFinder(std::span<Candidate> candidates) : candidates_(candidates) {}

  void run() {
    rule_out();
    const bool has_collision_layer =
        accept([](const Candidate& candidate) {
          return when(!candidate.layer_tags->has(Tag::fence), collision_layer(candidate));
        }) ||
        accept_grid_with_walls();
    const bool has_bodies = accept(body);
    accept(tagged_piece);
    if (!has_collision_layer) {
      go_by_names(has_bodies ? layers_under_solids(candidates_) : LayerSet{});
    }
  }

 private:
  // Finds the ground by words such as "wall" and "ground". The layers in `art` are skipped, because
  // they only illustrate existing collision.
  void go_by_names(const LayerSet& art) {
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
    if (!has_tiles && !has_objects && std::ranges::count(art, Kind::tiles, &MapLayer::kind) == 0) {
      guess();
    }
    accept([&](const Candidate& candidate) {
      return when(candidate.object == nullptr && is_in_terrain_layer(candidate) &&
                      !is_non_terrain(candidate.tags) && !art.contains(candidate.layer),
                  tagged(candidate.tags, {Tag::wall, Tag::platform, Tag::ground}, false));
    });
  }

  void rule_out() {
    for (Candidate& candidate : candidates_) {
      Verdict verdict = tagged(candidate.tags, {Tag::passable}, false);
      if (!verdict && candidate.layer->kind == Kind::values) {
        verdict = tagged(candidate.tags, {Tag::water, Tag::decor, Tag::thing}, false);
      }
      verdict = verdict ? verdict : tagged(*candidate.layer_tags, {Tag::passable}, true);
      if (verdict && candidate.piece.role == Role::scenery) {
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
    return accept_layers(with_walls, "as an IntGrid with walls") || by_name;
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
      accept_layers(tiled, "as the only tile layer");
    } else {
      accept([](const Candidate& candidate) {
        return when(candidate.object == nullptr && is_in_terrain_layer(candidate) &&
                        !is_non_terrain(candidate.tags) && !candidate.tile->shapes.empty(),
                    SolidReason{"by its collision shape", false});
      });
    }
  }

  std::span<Candidate> candidates_;
};

}  // namespace

void decide_solids(std::span<Candidate> candidates) {
  SolidFinder(candidates).run();
}

}  // namespace hangtime

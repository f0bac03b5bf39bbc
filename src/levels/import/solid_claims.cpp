#include "levels/import/solid_claims.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "levels/import/layer_spans.hpp"

namespace hangtime {
namespace {

using Kind = MapLayer::Kind;

// Why a candidate is solid, if it is.
struct Claim {
  std::string why;
  bool is_by_layer = true;
};

using Verdict = std::optional<Claim>;

Verdict marked(const Tags& tags, std::initializer_list<Sense> senses, bool is_by_layer) {
  for (const Sense sense : senses) {
    if (tags.has(sense)) {
      return Claim{fmt::format("by its {}", tags.why(sense)), is_by_layer};
    }
  }
  return std::nullopt;
}

Verdict when(bool holds, Verdict verdict) {
  return holds ? std::move(verdict) : std::nullopt;
}

bool is_trimming(const Tags& tags) {
  return tags.has(Sense::decor) || tags.has(Sense::thing) || tags.has(Sense::water);
}

bool is_in_play(const Candidate& one) {
  return !is_trimming(*one.layer_tags);
}

// A layer that is there for collision. One for enemies or for water is not the ground.
Verdict collision_layer(const Candidate& one) {
  const Tags& layer = *one.layer_tags;
  const bool is_for_others = layer.has(Sense::thing) || layer.has(Sense::water);
  return when(!is_for_others || layer.why(Sense::collision) != "name",
              marked(layer, {Sense::collision}, true));
}

// These may be all of the ground, or only a crate or the level's sides.
Verdict body(const Candidate& one) {
  if (Verdict verdict = marked(*one.layer_tags, {Sense::static_body}, true)) {
    return verdict;
  }
  const Verdict own = marked(one.tags, {Sense::static_body}, false);
  return when(one.object != nullptr,
              own ? own : when(is_in_play(one), marked(*one.layer_tags, {Sense::wall}, true)));
}

// These add to whatever else is solid.
Verdict marked_piece(const Candidate& one) {
  if (Verdict fence = collision_layer(one)) {
    return fence;
  }
  if (one.layer->kind == Kind::values) {
    return when(is_in_play(one), marked(*one.layer_tags, {Sense::platform}, true));
  }
  if (!is_in_play(one)) {
    return std::nullopt;
  }
  if (Verdict own =
          when(!one.tags.has(Sense::thing), marked(one.tags, {Sense::collision}, false))) {
    return own;
  }
  if (Verdict slope = marked(*one.layer_tags, {Sense::slope}, true)) {
    return slope;
  }
  if (one.object == nullptr || is_trimming(one.tags)) {
    return std::nullopt;
  }
  const Verdict own = marked(one.tags, {Sense::slope, Sense::wall, Sense::platform}, false);
  return own || one.tile == nullptr ? own : marked(*one.layer_tags, {Sense::platform}, true);
}

Verdict ground_layer(const Candidate& one) {
  return when(
      is_in_play(one),
      marked(*one.layer_tags, {Sense::wall, Sense::platform, Sense::ground, Sense::main}, true));
}

Verdict ground_object(const Candidate& one) {
  if (one.object == nullptr || one.tags.spawn_rank() > 0 || is_trimming(one.tags) ||
      !is_in_play(one)) {
    return std::nullopt;
  }
  if (Verdict own = marked(one.tags, {Sense::ground}, false)) {
    return own;
  }
  const Verdict block = when(one.tile == nullptr, marked(*one.layer_tags, {Sense::block}, true));
  return block ? block : ground_layer(one);
}

class Settlement {
 public:
  explicit Settlement(std::span<Candidate> candidates) : candidates_(candidates) {}

  void run() {
    rule_out();
    const bool has_collision_layer =
        accept([](const Candidate& one) {
          return when(!one.layer_tags->has(Sense::fence), collision_layer(one));
        }) ||
        accept_grid_with_walls();
    const bool has_bodies = accept(body);
    accept(marked_piece);
    if (!has_collision_layer) {
      go_by_names(has_bodies ? layers_under_solids(candidates_) : LayerSet{});
    }
  }

 private:
  // `art` are layers that only show what is solid already.
  void go_by_names(const LayerSet& art) {
    // Where some of a layer's tiles are marked, the others are meant to be walked through.
    const LayerSet with_marked_tiles = layers_where([](const Candidate& one) {
      return one.object == nullptr && one.piece.role == Role::solid;
    });
    const bool has_tiles =
        accept([&](const Candidate& one) {
          return when(one.layer->kind == Kind::tiles && !with_marked_tiles.contains(one.layer) &&
                          !art.contains(one.layer),
                      ground_layer(one));
        }) ||
        !with_marked_tiles.empty();
    const LayerSet served = has_tiles ? layers_under_solids(candidates_) : LayerSet{};
    const bool has_objects = accept([&](const Candidate& one) {
      return when(!served.contains(one.layer), ground_object(one));
    });
    if (!has_tiles && !has_objects && std::ranges::count(art, Kind::tiles, &MapLayer::kind) == 0) {
      guess();
    }
    accept([&](const Candidate& one) {
      return when(one.object == nullptr && is_in_play(one) && !is_trimming(one.tags) &&
                      !art.contains(one.layer),
                  marked(one.tags, {Sense::wall, Sense::platform, Sense::ground}, false));
    });
  }

  void rule_out() {
    for (Candidate& one : candidates_) {
      Verdict verdict = marked(one.tags, {Sense::passable}, false);
      if (!verdict && one.layer->kind == Kind::values) {
        verdict = marked(one.tags, {Sense::water, Sense::decor, Sense::thing}, false);
      }
      verdict = verdict ? verdict : marked(*one.layer_tags, {Sense::passable}, true);
      if (verdict && one.piece.role == Role::scenery) {
        one.piece.why = verdict->why;
        one.piece.is_by_layer = verdict->is_by_layer;
      }
    }
  }

  static bool is_open(const Candidate& one) {
    return one.piece.why.empty() && !one.is_point() && one.layer->kind != Kind::auto_tiles;
  }

  // Says whether the rule made anything solid.
  template <class Rule>
  bool accept(Rule rule) {
    bool any = false;
    for (Candidate& one : candidates_) {
      if (Verdict verdict = is_open(one) ? rule(one) : std::nullopt) {
        one.piece.role = Role::solid;
        one.piece.why = std::move(verdict->why);
        one.piece.is_by_layer = verdict->is_by_layer;
        any = true;
      }
    }
    return any;
  }

  bool accept_layers(const LayerSet& layers, const std::string& why) {
    return accept(
        [&](const Candidate& one) { return when(layers.contains(one.layer), Claim{why}); });
  }

  template <class Test>
  [[nodiscard]] LayerSet layers_where(Test test) const {
    LayerSet layers;
    for (const Candidate& one : candidates_) {
      if (test(one)) {
        layers.insert(one.layer);
      }
    }
    return layers;
  }

  bool accept_grid_with_walls() {
    const LayerSet with_walls = layers_where([](const Candidate& one) {
      return one.layer->kind == Kind::values && is_in_play(one) &&
             marked(one.tags, {Sense::collision, Sense::wall, Sense::ground, Sense::platform},
                    false);
    });
    const bool by_name = accept([](const Candidate& one) {
      return when(one.layer->kind == Kind::values, ground_layer(one));
    });
    return accept_layers(with_walls, "as an IntGrid with walls") || by_name;
  }

  // Nothing is marked as solid, but it may be clear all the same.
  void guess() {
    const auto open_layers = [&](Kind kind) {
      return layers_where(
          [&](const Candidate& one) { return one.layer->kind == kind && is_open(one); });
    };
    const LayerSet grids = open_layers(Kind::values);
    const LayerSet tiled = open_layers(Kind::tiles);
    const bool some_are_passable = std::ranges::any_of(
        candidates_, [](const Candidate& one) { return one.layer_tags->has(Sense::passable); });
    const auto accept_in_play = [&](const LayerSet& layers, const std::string& why) {
      return accept([&](const Candidate& one) {
        return when(layers.contains(one.layer) && is_in_play(one), Claim{why});
      });
    };
    if ((grids.size() == 1 && accept_in_play(grids, "as the only IntGrid")) ||
        (some_are_passable && accept_in_play(tiled, "as others are marked not to collide"))) {
      return;
    }
    if (grids.size() == 1 && tiled.empty()) {
      accept_layers(grids, "as the only IntGrid");
    } else if (tiled.size() == 1 && grids.empty()) {
      accept_layers(tiled, "as the only tile layer");
    } else {
      accept([](const Candidate& one) {
        return when(one.object == nullptr && is_in_play(one) && !is_trimming(one.tags) &&
                        !one.tile->shapes.empty(),
                    Claim{"by its collision shape", false});
      });
    }
  }

  std::span<Candidate> candidates_;
};

}  // namespace

void settle_solids(std::span<Candidate> candidates) {
  Settlement(candidates).run();
}

}  // namespace hangtime

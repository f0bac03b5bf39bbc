#include "levels/import/layer_spans.hpp"

#include <algorithm>
#include <map>

#include "levels/import/object_bounds.hpp"
#include "levels/import/placement.hpp"

namespace hangtime {
namespace {

using Spans = std::vector<std::pair<double, double>>;  // along x

// Sorts the spans and merges those that overlap.
Spans united(Spans spans) {
  std::sort(spans.begin(), spans.end());
  Spans joined;
  for (const auto& span : spans) {
    if (joined.empty() || span.first > joined.back().second) {
      joined.push_back(span);
    }
    joined.back().second = std::max(joined.back().second, span.second);
  }
  return joined;
}

// Returns true if `solid` covers at least half of `own`. Both must come from united().
bool is_half_under(const Spans& own, const Spans& solid) {
  double width = 0;
  double shared = 0;
  for (const auto& [from, to] : own) {
    width += to - from;
    for (auto other = std::ranges::lower_bound(solid, from, {}, &Spans::value_type::second);
         other != solid.end() && other->first < to; ++other) {
      shared += std::min(to, other->second) - std::max(from, other->first);
    }
  }
  return 2 * shared >= width;
}

}  // namespace

LayerSet layers_under_solids(std::span<const Candidate> candidates) {
  std::map<const MapLayer*, Spans> by_layer;
  LayerSet with_solid_cells;
  Spans solid;
  for (const Candidate& one : candidates) {
    Spans& spans = by_layer[one.layer];
    const auto add = [&](const Box& box) {
      spans.emplace_back(box.left + one.layer->offset.x, box.right + one.layer->offset.x);
    };
    if (one.object != nullptr) {
      add(box_of_outlines(*one.object));
    } else if (spans.empty()) {
      for (const Cell& cell : cells_of(*one.layer)) {
        add(box_of(cell, *one.layer));
      }
      spans = united(std::move(spans));
    }
    if (one.piece.role == Role::solid && one.object != nullptr) {
      solid.push_back(spans.back());
    } else if (one.piece.role == Role::solid && with_solid_cells.insert(one.layer).second) {
      solid.insert(solid.end(), spans.begin(), spans.end());
    }
  }
  solid = united(std::move(solid));
  LayerSet layers;
  for (auto& [layer, spans] : by_layer) {
    if (is_half_under(united(std::move(spans)), solid)) {
      layers.insert(layer);
    }
  }
  return layers;
}

}  // namespace hangtime

#include "levels/import/shape_rules.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "levels/import/placement.hpp"

namespace hangtime {
namespace {

using CellPlaces = std::set<std::pair<double, double>>;

// Visits each run of candidates that share a layer.
template <class Visit>
void for_each_layers_candidates(std::span<Candidate> candidates, Visit visit) {
  for (auto first = candidates.begin(); first != candidates.end();) {
    const auto end = std::find_if(first, candidates.end(),
                                  [&](const Candidate& one) { return one.layer != first->layer; });
    visit(std::span<Candidate>(first, end));
    first = end;
  }
}

template <class Test>
CellPlaces places_where(std::span<const Candidate> of_layer, Test test) {
  std::set<std::size_t> tiles;
  for (const Candidate& one : of_layer) {
    if (test(one)) {
      tiles.insert(one.piece.index);
    }
  }
  CellPlaces places;
  for (const Cell& cell : cells_of(*of_layer.front().layer)) {
    if (tiles.contains(cell.tile)) {
      places.emplace(cell.x, cell.y);
    }
  }
  return places;
}

bool is_solid_platform(const Candidate& one) {
  const auto says_solid = [](const Tags& tags) {
    return tags.has_any({Tag::wall, Tag::ground, Tag::collision, Tag::static_body, Tag::slope});
  };
  const bool is_in_ground = one.object != nullptr && one.layer_tags->has(Tag::ground);
  return one.piece.role == Role::solid && one.collision() == Collision::unstated && !is_in_ground &&
         !says_solid(one.tags) && !one.tags.denies(Tag::one_way) &&
         (one.tags.has(Tag::platform) ||
          (one.layer_tags->has(Tag::platform) && !says_solid(*one.layer_tags)));
}

// True if few of the cells have another below them.
bool are_thin(const CellPlaces& places, Vec2 cell_size) {
  const auto stacked = std::ranges::count_if(places, [&](const auto& place) {
    return places.contains({place.first, place.second + cell_size.y});
  });
  return 10 * static_cast<std::size_t>(stacked) <= places.size();
}

// Nez counts px down from the tile's top, to its last row. Others count up from its bottom.
std::optional<Vec2> heights_of(const Candidate& one) {
  const double side = one.object != nullptr ? size_of(one.box).y : one.layer->cell_size.y;
  const auto pair = [&](std::string_view left_names, std::string_view right_names) {
    const auto left = number_among(one.labels(), left_names);
    const auto right = number_among(one.labels(), right_names);
    const auto share = [&](double px) { return px >= side - 1 ? 1 : std::max(px / side, 0.0); };
    return left && right && side > 1 ? std::optional(Vec2{share(*left), share(*right)})
                                     : std::nullopt;
  };
  if (const auto depths = pair("slopetopleft", "slopetopright")) {
    return Vec2{1, 1} - *depths;
  }
  return pair("lefttop leftheight heightleft floorleft slopeleft",
              "righttop rightheight heightright floorright sloperight");
}

// Games disagree on what a "left" slope is, but a ramp's high side is the one against the ground.
void turn_slopes_to_the_ground(std::span<Candidate> of_layer) {
  const auto is_ramp = [](const Candidate& one) {
    return one.piece.role == Role::solid && one.object == nullptr && one.tags.has(Tag::slope) &&
           one.collision() == Collision::unstated && one.tile->shapes.empty() &&
           !one.piece.heights && one.piece.cut != Tag::cut_bottom_left &&
           one.piece.cut != Tag::cut_bottom_right;
  };
  if (std::ranges::none_of(of_layer, is_ramp)) {
    return;
  }
  const CellPlaces blocks = places_where(of_layer, [&](const Candidate& one) {
    return one.piece.role == Role::solid && !one.tags.has(Tag::slope);
  });
  const MapLayer& layer = *of_layer.front().layer;
  std::map<std::size_t, int> rises_right;
  for (const Cell& cell : cells_of(layer)) {
    const auto block_at = [&](double across, double down) {
      return static_cast<int>(blocks.contains(
          {cell.x + across * layer.cell_size.x, cell.y + down * layer.cell_size.y}));
    };
    if (!cell.flips.diagonal && !cell.flips.down && block_at(0, -1) == 0) {
      rises_right[cell.tile] += (block_at(1, 0) - block_at(-1, 0)) * (cell.flips.across ? -1 : 1);
    }
  }
  for (Candidate& one : of_layer) {
    if (const int votes = rises_right[one.piece.index]; votes != 0 && is_ramp(one)) {
      one.piece.cut = votes > 0 ? Tag::cut_top_left : Tag::cut_top_right;
    }
  }
}

}  // namespace

void decide_platforms(const MapDescription& map, std::span<Candidate> candidates) {
  if (std::ranges::none_of(candidates, [](const Candidate& one) {
        return one.piece.role == Role::solid && !one.is_or_lies_in(Tag::platform) &&
               !one.is_or_lies_in(Tag::slope) && !one.is_or_lies_in(Tag::fence);
      })) {
    return;
  }
  for_each_layers_candidates(candidates, [&](std::span<Candidate> of_layer) {
    const bool has_thin_cells =
        are_thin(places_where(of_layer, is_solid_platform), of_layer.front().layer->cell_size);
    for (Candidate& one : of_layer) {
      const bool is_thin =
          one.object != nullptr ? size_of(one.box).y <= map.tile_size : has_thin_cells;
      if (is_thin && is_solid_platform(one)) {
        one.give(Role::one_way, "as a thin platform beside other ground",
                 one.piece.is_by_layer && !one.tags.has(Tag::platform));
      }
    }
  });
}

void decide_slopes(std::span<Candidate> candidates) {
  for (Candidate& one : candidates) {
    if (one.collision() != Collision::unstated) {
      continue;
    }
    for (const Tag cut :
         {Tag::cut_top_left, Tag::cut_top_right, Tag::cut_bottom_left, Tag::cut_bottom_right}) {
      if (one.tags.has(cut) || (!one.piece.cut && one.layer_tags->has(cut))) {
        one.piece.cut = cut;
      }
    }
    // Tilesets that give every tile these numbers leave them at 0 for a plain block.
    if (const auto heights = heights_of(one); heights && heights->x != heights->y) {
      one.piece.heights = heights;
      one.piece.cut.reset();
    }
  }
  for_each_layers_candidates(candidates, turn_slopes_to_the_ground);
}

bool fills_the_map(const MapLayer& layer, const MapDescription& map) {
  constexpr double kFullShare = 0.9;
  double area = 0;
  for (const MapArea& one : map.areas) {
    area += size_of(one.box).x * size_of(one.box).y;
  }
  return static_cast<double>(cells_of(layer).size()) * layer.cell_size.x * layer.cell_size.y >=
         kFullShare * area;
}

std::optional<double> drop_onto(const MapLayer& layer, const Box& spawn) {
  const Vec2 centre = centre_of(spawn);
  std::optional<double> drop;
  for (const Cell& cell : cells_of(layer)) {
    const Box box = moved(box_of(cell, layer), layer.offset);
    if (centre.x < box.left || centre.x >= box.right || box.bottom <= centre.y) {
      continue;
    }
    if (box.top < centre.y - 1) {
      return std::nullopt;
    }
    drop = std::min(drop.value_or(box.top - centre.y), box.top - centre.y);
  }
  return drop;
}

}  // namespace hangtime

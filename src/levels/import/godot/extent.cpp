#include "levels/import/godot/extent.hpp"

#include <algorithm>
#include <optional>

#include "levels/import/placement.hpp"

namespace hangtime::godot {
namespace {

// These are in tiles.
constexpr double kMargin = 3;           // lets the player walk off either end, as in Godot
constexpr double kLargestTrigger = 16;  // a kill zone may be far wider than its level
constexpr double kFurthestEdge = 64;    // a kill zone or boundary further off is left outside

const MapLayer* fullest_tile_layer(const LayerStack& stack, const MapDescription& map) {
  const MapLayer* fullest = nullptr;
  std::pair<std::ptrdiff_t, std::size_t> most;
  for (const StackedLayer& one : stack.layers()) {
    const auto solids = std::ranges::count_if(one.layer.tiles, [&](const Cell& cell) {
      return map.tiles[cell.tile].collision == Collision::solid;
    });
    if (const std::pair count{solids, one.layer.tiles.size()}; count > most) {
      most = count;
      fullest = &one.layer;
    }
  }
  return fullest;
}

// Without tiles, it is the power of two that is nearest to the player's height.
double tile_size_for(const Player& player) {
  const double height = player.object ? size_of(bounds_of(player.object->outline.points)).y : 0;
  return height < 1 ? 32 : std::exp2(std::clamp(std::round(std::log2(height)), 3.0, 8.0));
}

Box reach_of(const MapObject& object) {
  Box box = bounds_of(object.outline.points);
  for (const Outline& outline : object.more_outlines) {
    box = hull(box, bounds_of(outline.points));
  }
  if (object.travel) {
    const Box way = bounds_of(object.travel->points);
    box = hull(moved(box, {way.left, way.top}), moved(box, {way.right, way.bottom}));
  }
  return box;
}

class Extent {
 public:
  explicit Extent(double tile) : tile_(tile) {}

  void add(const Box& box) { box_ = box_ ? hull(*box_, box) : box; }

  void add(const MapLayer& layer) {
    for (const Cell& cell : layer.tiles) {
      add(moved(box_of(cell, layer), layer.offset));
    }
    for (const MapObject& object : layer.objects) {
      const Box box = reach_of(object);
      const bool is_large = std::max(size_of(box).x, size_of(box).y) > kLargestTrigger * tile_;
      const bool is_ground =
          object.collision == Collision::solid || object.collision == Collision::one_way;
      if (object.outline.form == Outline::Form::point || (is_large && !is_ground) ||
          object.collision == Collision::none) {
        optional_.push_back(box);
      } else {
        add(box);
      }
    }
  }

  // Grows just far enough to take in an edge of each marker, large trigger and endless shape.
  std::optional<Box> finish(const std::vector<Endless>& endless) {
    if (!box_) {
      return box_;
    }
    const Box core = *box_;
    const auto nearest = [](Vec2 to, const Box& in) {
      return Vec2{std::clamp(to.x, in.left, in.right), std::clamp(to.y, in.top, in.bottom)};
    };
    const auto reach = [&](Vec2 point) {
      const double gap = length_of(point - nearest(point, core));
      if (gap < kFurthestEdge * tile_ && !holds(grown(core, -kTouch), box_at(point, {}))) {
        add(grown(box_at(point, {}), tile_));
      }
    };
    for (const Box& box : optional_) {
      reach(nearest(centre_of(core), box));
    }
    for (const Endless& one : endless) {
      for (const HalfPlane& plane : one.half_planes) {
        reach(centre_of(core) - plane.normal * plane.height_of(centre_of(core)));
      }
    }
    return box_;
  }

 private:
  double tile_;
  std::optional<Box> box_;
  std::vector<Box> optional_;
};

// The margin stops where the player's camera does, as nothing beyond is meant to be seen.
Box with_margin(const Box& box, double margin, const Box& limits) {
  return {std::clamp(limits.left, box.left - margin, box.left),
          std::clamp(limits.top, box.top - margin, box.top),
          std::clamp(limits.right, box.right, box.right + margin), box.bottom};
}

Box on_the_grid(const Box& box, double tile, Vec2 origin) {
  const auto down = [&](double edge, double start) {
    return start + std::floor((edge - start) / tile + kTouch) * tile;
  };
  return {down(box.left, origin.x), down(box.top, origin.y), -down(-box.right, -origin.x),
          std::max(-down(-box.bottom, -origin.y), down(box.top, origin.y) + tile)};
}

}  // namespace

void set_extent(const LayerStack& stack, const Player& player, Project& project) {
  MapDescription& map = project.context().map;
  const MapLayer* grid = fullest_tile_layer(stack, map);
  map.tile_size = grid == nullptr ? tile_size_for(player) : grid->cell_size.y;
  Extent extent(map.tile_size);
  for (const StackedLayer& one : stack.layers()) {
    if (one.backdrop == nullptr) {
      extent.add(one.layer);
    }
  }
  if (grid == nullptr && !stack.endless().empty()) {
    extent.add(box_at({}, project.screen_size()));
  }
  const std::optional<Box> found = extent.finish(stack.endless());
  if (!found) {
    throw UserError(project.where() +
                    ": this scene has no tiles and no collision shapes. Open a level's scene");
  }
  Box box = on_the_grid(with_margin(*found, kMargin * map.tile_size, player.camera_limits),
                        map.tile_size, grid == nullptr ? Vec2{} : grid->offset);
  box.right = std::max(box.right, box.left + map.tile_size);
  require_room_size(size_of(box).x / map.tile_size, size_of(box).y / map.tile_size,
                    project.where());
  constexpr Colour kGodotsGrey{77, 77, 77, 0xff};
  map.areas.push_back({box, project.setting("rendering", "environment/defaults/default_clear_color")
                                .colour(kGodotsGrey)});
}

}  // namespace hangtime::godot

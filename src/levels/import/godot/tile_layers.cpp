#include "levels/import/godot/tile_layers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "levels/import/godot/sprites.hpp"
#include "levels/import/placement.hpp"

namespace hangtime::godot {
namespace {

// A layer's cells are upright, and a whole number of pixels apart.
std::optional<Vec2> whole_cell_size(const Transform& transform, Vec2 cell_size) {
  const Vec2 size = transform.step(cell_size);
  const Vec2 whole{std::round(size.x), std::round(size.y)};
  const bool fits = transform.x.y == 0 && transform.y.x == 0 && length_of(size - whole) < 1e-3 &&
                    holds({1, 1, kMostTileSide, kMostTileSide}, box_at(whole, {}));
  return fits ? std::optional(whole) : std::nullopt;
}

class GridWriter {
 public:
  GridWriter(const Node& node, const TileGrid& grid, TileSets& tile_sets, LayerStack& stack,
             Project& project)
      : node_(node), grid_(grid), tile_sets_(tile_sets), stack_(stack), project_(project) {}

  void add_cells(Vec2 size) {
    MapLayer& layer = add_layer(MapLayer::Kind::tiles);
    layer.cell_size = size;
    layer.offset = node_.transform.origin;
    const Vec2 scale{size.x / grid_.cell_size.x, size.y / grid_.cell_size.y};
    for (const GridCell& from : grid_.cells) {
      if (std::optional<Cell> cell = tile_sets_.find(from, grid_, scale)) {
        cell->x = from.x * static_cast<std::int32_t>(size.x);
        cell->y = from.y * static_cast<std::int32_t>(size.y);
        layer.tiles.push_back(*cell);
      }
    }
  }

  // The cells of one tile make one object. Those of a grid that moves are one platform.
  void add_objects() {
    MapLayer& layer = add_layer(MapLayer::Kind::objects);
    for (const GridCell& from : grid_.cells) {
      if (const std::optional<Cell> cell = tile_sets_.find(from, grid_, {1, 1})) {
        add_to_objects(from, *cell);
      }
    }
    for (auto& [key, part] : parts_) {
      MapObject object{node_.mover == nullptr ? part.labels : layer.labels, {}};
      object.id = fmt::format("{}/{}{}", layer.path, key.first,
                              key.second == Collision::one_way ? " one-way" : "");
      object.collision = key.second;
      if (node_.mover != nullptr) {
        project_.context().points.spend(node_.mover->travel->points.size(), project_.where());
        object.travel = node_.mover->travel;
      }
      stack_.add_object(std::move(object), std::move(part.shapes), part.stamps, layer);
    }
  }

 private:
  struct Part {
    Labels labels;
    Shapes shapes;
    std::vector<Stamp> stamps;
  };

  MapLayer& add_layer(MapLayer::Kind kind) {
    MapLayer& layer =
        stack_.add(kind, node_, node_.z + grid_.z, multiplied(tint_of(node_), grid_.tint));
    layer.visible = node_.visible;
    if (!grid_.name.empty()) {
      layer.path += "/" + grid_.name;
      layer.groups.insert(layer.groups.begin(), std::exchange(layer.labels, {grid_.name}));
    }
    return layer;
  }

  void add_to_objects(const GridCell& from, const Cell& cell) {
    const MapTile& tile = project_.context().map.tiles[cell.tile];
    const Stamp own = stamp_of(cell, {.cell_size = grid_.cell_size}, tile);
    const Transform transform =
        node_.transform * translation(grid_.centre_of(from) - grid_.cell_size * 0.5);
    const auto part_for = [&](Collision collision) -> Part& {
      const auto [part, is_new] =
          parts_.try_emplace({node_.mover == nullptr ? tile.id : "", collision});
      if (is_new) {
        part->second.labels = tile.labels;
        part->second.labels.name = tile.id;
      }
      return part->second;
    };
    project_.context().points.spend(1, project_.where());
    part_for(tile.collision).stamps.push_back(stamp_at(cell.tile, own.box, transform, cell.flips));
    for (const TileShape& shape : tile.shapes) {
      std::vector<Vec2> points = shape.outline.points;
      project_.context().points.spend(points.size(), project_.where());
      for (Vec2& point : points) {
        point = placed(point, tile, own);
      }
      part_for(shape.collision).shapes.outlines.push_back(polygon_of(std::move(points), transform));
    }
  }

  const Node& node_;
  const TileGrid& grid_;
  TileSets& tile_sets_;
  LayerStack& stack_;
  Project& project_;
  std::map<std::pair<std::string, Collision>, Part> parts_;
};

}  // namespace

void add_tile_grid(const Node& node, const TileGrid& grid, TileSets& tile_sets, LayerStack& stack,
                   Project& project) {
  GridWriter writer(node, grid, tile_sets, stack, project);
  if (const auto size = whole_cell_size(node.transform, grid.cell_size);
      size && node.mover == nullptr) {
    writer.add_cells(*size);
  } else {
    writer.add_objects();
  }
}

}  // namespace hangtime::godot

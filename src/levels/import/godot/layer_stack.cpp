#include "levels/import/godot/layer_stack.hpp"

#include <algorithm>
#include <utility>

#include "levels/import/godot/backdrops.hpp"
#include "levels/import/godot/node_labels.hpp"
#include "levels/import/placement.hpp"

namespace hangtime::godot {
namespace {

// Groups such as Coins/CoinsArc1 and Coins/CoinsArc2 share a layer, and so does a whole backdrop.
bool joins_its_parent(const Node& holder) {
  const Node& parent = *holder.parent;
  return holder.backdrop != nullptr ? holder.backdrop != &holder
                                    : holder.name.starts_with(parent.name) && parent.depth > 0;
}

void add_outlines(std::vector<Outline> outlines, bool has_one, MapObject& object) {
  for (Outline& outline : outlines) {
    if (std::exchange(has_one, true)) {
      object.more_outlines.push_back(std::move(outline));
    } else {
      object.outline = std::move(outline);
    }
  }
}

}  // namespace

// The names of whole scenes are left out, as a level called "Lava" is not all lava.
MapLayer& LayerStack::add(MapLayer::Kind kind, const Node& node, std::int64_t z, Colour tint) {
  project_.context().layers.spend(1, project_.where());
  MapLayer layer{.kind = kind, .path = node.path(), .tint = tint};
  const auto is_a_scene = [](const Node& one) {
    return one.parent == nullptr || !one.scenes.empty();
  };
  if (node.is_tile_map() || !is_a_scene(node)) {
    layer.labels = labels_of(node, project_);
  }
  for (const Node* above = node.parent; above != nullptr && !is_a_scene(*above);
       above = above->parent) {
    layer.groups.push_back({above->name});
  }
  if (kind == MapLayer::Kind::tiles) {
    shared_.clear();  // what follows is drawn over these tiles
  }
  return layers_.emplace_back(StackedLayer{std::move(layer), z, node.backdrop}).layer;
}

MapLayer& LayerStack::shared(MapLayer::Kind kind, const Node& node, std::int64_t z, Colour tint) {
  // Past this many layers, nodes share one whatever their parent and tint, to stay in the limit.
  const bool is_crowded = layers_.size() > kMostMapLayers / 2;
  const Node* holder = node.parent == nullptr ? &node : node.parent;
  while (holder->parent != nullptr && (is_crowded || joins_its_parent(*holder))) {
    holder = holder->parent;
  }
  tint = is_crowded ? Colour{} : Colour{tint.r, tint.g, tint.b, 0xff};
  MapLayer*& layer = shared_[{kind, holder, node.backdrop, z, tint.r << 16 | tint.g << 8 | tint.b}];
  if (layer == nullptr) {
    layer = &add(kind, *holder, z, tint);
    layer->path += kind == MapLayer::Kind::picture ? " (sprites)" : "";
    layers_.back().backdrop = node.backdrop;
  }
  return *layer;
}

void LayerStack::add_object(MapObject object, Shapes shapes, const std::vector<Stamp>& stamps,
                            MapLayer& layer) {
  project_.context().objects.spend(1, project_.where());
  if (!stamps.empty()) {
    object.stamp = stamps.front();
    object.more_stamps.assign(stamps.begin() + 1, stamps.end());
    object.outline = shapes.empty() ? outline_of(stamps.front().box) : object.outline;
  }
  add_outlines(std::move(shapes.outlines), false, object);
  if (!shapes.half_planes.empty()) {
    endless_.push_back({&layer, layer.objects.size(), std::move(shapes.half_planes)});
  }
  layer.objects.push_back(std::move(object));
}

void LayerStack::finish() {
  MapDescription& map = project_.context().map;
  for (const Endless& endless : endless_) {
    MapObject& object = endless.layer->objects[endless.object];
    for (const HalfPlane& plane : endless.half_planes) {
      if (Outline part = outline_within(plane, map.areas.front().box); part.points.size() > 2) {
        add_outlines({std::move(part)}, object.outline.form != Outline::Form::point, object);
      }
    }
  }
  std::ranges::stable_sort(layers_, {}, &StackedLayer::z);
  for (auto& [layer, z, backdrop] : layers_) {
    if (layer.kind != MapLayer::Kind::tiles) {
      layer.cell_size = {map.tile_size, map.tile_size};
    }
    if (backdrop != nullptr) {
      make_backdrop(layer, *backdrop, map.layers.empty(), project_);
    }
    map.layers.push_back(std::move(layer));
  }
}

}  // namespace hangtime::godot

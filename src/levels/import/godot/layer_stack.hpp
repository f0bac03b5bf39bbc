// Gathers what is read into layers, and puts them in the order in which Godot draws.
#pragma once

#include <deque>
#include <map>
#include <tuple>
#include <vector>

#include "levels/import/godot/scene_tree.hpp"
#include "levels/import/godot/shapes.hpp"

namespace hangtime::godot {

// An object whose shapes include endless ones, which are cut once the level's size is known.
struct Endless {
  MapLayer* layer = nullptr;
  std::size_t object = 0;
  std::vector<HalfPlane> half_planes;
};

struct StackedLayer {
  MapLayer layer;
  std::int64_t z = 0;
  const Node* backdrop = nullptr;
};

class LayerStack {
 public:
  explicit LayerStack(Project& project) : project_(project) {}

  // Adds a layer that is named after `node`.
  MapLayer& add(MapLayer::Kind kind, const Node& node, std::int64_t z, Colour tint);

  // Returns the layer of objects or pictures that `node` shares with the nodes beside it.
  MapLayer& shared(MapLayer::Kind kind, const Node& node, std::int64_t z, Colour tint);

  // Gives `object` its outlines and stamps. Without either, it must have an outline already.
  void add_object(MapObject object, Shapes shapes, const std::vector<Stamp>& stamps,
                  MapLayer& layer);

  [[nodiscard]] const std::deque<StackedLayer>& layers() const { return layers_; }
  [[nodiscard]] const std::vector<Endless>& endless() const { return endless_; }

  // Moves the layers into the description, whose area and tile size must be set.
  void finish();

 private:
  using Key = std::tuple<MapLayer::Kind, const Node*, const Node*, std::int64_t, int>;

  Project& project_;
  std::deque<StackedLayer> layers_;
  std::map<Key, MapLayer*> shared_;
  std::vector<Endless> endless_;
};

}  // namespace hangtime::godot

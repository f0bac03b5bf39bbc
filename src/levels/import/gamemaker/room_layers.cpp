#include "levels/import/gamemaker/room_layers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace hangtime::gamemaker {
namespace {

// `folder` is a layer that holds others, or the room itself.
// NOLINTNEXTLINE(misc-no-recursion): it stops at kMostMapNesting
void flatten(const RoomLayer& folder, std::vector<RoomLayer>& layers, ImportContext& context) {
  if (folder.groups.size() > kMostMapNesting) {
    throw folder.fields.error(
        fmt::format("its layers are nested too deeply: the limit is {}", kMostMapNesting));
  }
  for (const Json& entry : folder.fields.list("layers")) {
    const Fields fields(entry, folder.fields.where());
    context.layers.spend(1, fields.where());
    RoomLayer layer{fields, folder.path + fields.label("name"), folder.groups,
                    folder.visible && fields.flag("visible", true)};
    RoomLayer inner = layer;
    inner.path += '/';
    inner.groups.insert(inner.groups.begin(), {fields.label("name")});
    fields.each("instances", [&](const Fields& instance) {
      context.objects.spend(1, fields.where());
      layer.instances.push_back(instance);
    });
    layers.push_back(std::move(layer));
    flatten(inner, layers, context);
  }
}

// A child room lists every instance that it has in its creation order, but need not hold a copy of
// those that it inherits unchanged.
std::set<std::string> names_left_to_parent(const Fields& room,
                                           const std::vector<RoomLayer>& layers) {
  std::set<std::string> names;
  room.each("instanceCreationOrder", [&](const Fields& one) { names.insert(one.label("name")); });
  for (const RoomLayer& layer : layers) {
    for (const Fields& instance : layer.instances) {
      names.erase(instance.label("name"));
      names.erase(instance.child("inheritedItemId").label("name"));
    }
  }
  return names;
}

void inherit(const Fields& room, std::vector<RoomLayer> parents, std::vector<RoomLayer>& layers) {
  const std::set<std::string> wanted = names_left_to_parent(room, layers);
  for (RoomLayer& parent : parents) {
    const auto own = std::ranges::find(layers, parent.path, &RoomLayer::path);
    if (own == layers.end() && room.flag("inheritLayers", false)) {
      layers.push_back(std::move(parent));
      continue;
    }
    std::erase_if(parent.instances,
                  [&](const Fields& instance) { return !wanted.contains(instance.label("name")); });
    if (own != layers.end()) {
      own->instances.insert(own->instances.end(), parent.instances.begin(), parent.instances.end());
      own->inherited = std::move(parent.inherited);
      own->inherited.insert(own->inherited.begin(), parent.fields);
    } else if (!parent.instances.empty()) {
      layers.push_back(std::move(parent));
    }
  }
}

}  // namespace

std::vector<RoomLayer> layers_of(const Fields& room, Resources& resources, ImportContext& context) {
  std::vector<Fields> rooms{room};
  while (const Resource* parent = resources.find(rooms.back().child("parentRoom"))) {
    if (rooms.size() > kMostMapNesting) {
      throw room.error(
          fmt::format("its parent rooms form a circle, or are more than {} deep", kMostMapNesting));
    }
    rooms.push_back(parent->fields());
  }
  std::vector<RoomLayer> layers;
  for (; !rooms.empty(); rooms.pop_back()) {
    std::vector<RoomLayer> own;
    flatten({rooms.back(), "", {}}, own, context);
    inherit(rooms.back(), std::move(layers), own);
    layers = std::move(own);
  }
  // The file lists them from the front, which decides between layers of one depth.
  std::ranges::reverse(layers);
  std::ranges::stable_sort(layers, std::greater{},
                           [](const RoomLayer& layer) { return layer.fields.number("depth"); });
  return layers;
}

}  // namespace hangtime::gamemaker

// Lists a room's layers, with their folders flattened and what the room inherits filled in.
#pragma once

#include <string>
#include <vector>

#include "levels/import/gamemaker/resources.hpp"

namespace hangtime::gamemaker {

struct RoomLayer {
  Fields fields;
  std::string path;            // "folder/name"
  std::vector<Labels> groups;  // its folders, innermost first
  bool visible = true;
  std::vector<Fields> instances{};
  std::vector<Fields> inherited{};  // the same layer in the parent rooms, nearest first
};

// From back to front. The layers point into `room` and `resources`.
std::vector<RoomLayer> layers_of(const Fields& room, Resources& resources, ImportContext& context);

}  // namespace hangtime::gamemaker

// Reads and writes positions in a level as JSON.
#pragma once

#include <vector>

#include "base/json.hpp"
#include "sim/geometry.hpp"

namespace hangtime {

// Reads [x, y]. Throws UserError for anything else.
inline Vec2 point_in(const JsonEntry& entry) {
  constexpr double kFurthest = 1e12;  // px
  const std::vector<JsonEntry> pair = entry.items();
  if (pair.size() != 2) {
    throw entry.expected("[x, y]");
  }
  return {pair[0].number_within(-kFurthest, kFurthest),
          pair[1].number_within(-kFurthest, kFurthest)};
}

// Writes {"x": …, "y": …}, as the commands print a place.
inline OrderedJson point_json(Vec2 point) {
  return {{"x", number_json(point.x)}, {"y", number_json(point.y)}};
}

}  // namespace hangtime

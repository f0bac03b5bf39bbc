// Enforces the limit on a room's shapes for every level format, which bounds the room's memory.
#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <string_view>

#include "base/error.hpp"
#include "base/limits.hpp"

namespace hangtime {

// `count` comes from shapes_needed(). The error message starts with `source`.
inline void require_shapes_fit(std::size_t count, std::string_view source) {
  if (count > kMostRoomShapes) {
    throw UserError(
        fmt::format("{}: too many shapes: the limit is {}. A line of like tiles is one shape, and "
                    "a bumper, a spring or a ladder is two",
                    source, kMostRoomShapes));
  }
}

}  // namespace hangtime

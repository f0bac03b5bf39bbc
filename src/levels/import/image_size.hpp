// The size that an image's file declares, found without decoding it.
#pragma once

#include <optional>

#include "base/files.hpp"
#include "sim/geometry.hpp"

namespace hangtime {

// None unless it is a PNG, a JPEG, a GIF or a BMP.
std::optional<Vec2> image_size(const fs::path& path);

}  // namespace hangtime

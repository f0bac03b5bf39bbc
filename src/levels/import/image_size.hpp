// Reads an image's size from its file header, without decoding the image.
#pragma once

#include <optional>

#include "base/files.hpp"
#include "sim/geometry.hpp"

namespace hangtime {

// Returns the size in pixels, or nothing unless the file is a PNG, WebP, JPEG, GIF or BMP.
std::optional<Vec2> image_size(const fs::path& path);

}  // namespace hangtime

// Reads which pixels of a sprite's frame are opaque, for its precise collision mask.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/files.hpp"

namespace hangtime::gamemaker {

struct AlphaImage {
  std::size_t width = 0;
  std::size_t height = 0;
  std::vector<std::uint8_t> alpha;  // row by row
};

// Returns nothing if the file is missing, damaged, no PNG or larger than kMostMaskSide.
std::optional<AlphaImage> read_png_alpha(const fs::path& path);

}  // namespace hangtime::gamemaker

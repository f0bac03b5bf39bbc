// A picture in memory, and the reading of one from a PNG file.
#pragma once

#include <cstddef>
#include <vector>

#include "base/files.hpp"
#include "base/pixels.hpp"

namespace hangtime {

struct PixelBox {
  Vec2i at;  // the top-left corner
  Vec2i size;

  bool operator==(const PixelBox&) const = default;
};

struct Picture {
  Vec2i size;
  std::vector<Colour> pixels;  // row by row

  [[nodiscard]] Colour at(int x, int y) const {
    return pixels[static_cast<std::size_t>(y) * static_cast<std::size_t>(size.x) +
                  static_cast<std::size_t>(x)];
  }
  // A faint pixel, as of a shadow or a glow, does not count.
  [[nodiscard]] bool is_opaque(int x, int y) const { return at(x, y).a >= 96; }
};

// Returns true for a picture or a drawing of any format, going by its contents or its ending.
bool is_picture_file(const fs::path& path);

// Throws UserError if the file is missing, damaged, past the limits or in another format.
Picture read_picture(const fs::path& path);

}  // namespace hangtime

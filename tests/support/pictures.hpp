// Pictures for the tests of characters, made from boxes and saved as PNG.
#pragma once

#include <png.h>

#include <string>

#include "formats/picture.hpp"

namespace hangtime {

constexpr Colour kClearPixel{0, 0, 0, 0};
constexpr const char* kScoutPicture = HANGTIME_SOURCE_DIR "/assets/sprites/scout.png";
constexpr const char* kScoutDescription = HANGTIME_SOURCE_DIR "/assets/sprites/scout.json";

inline Picture plain_picture(Vec2i size, Colour colour = kClearPixel) {
  return {size, std::vector<Colour>(static_cast<std::size_t>(size.x * size.y), colour)};
}

inline void paint_box(Picture& picture, const PixelBox& box, Colour colour = {200, 40, 40}) {
  for (int y = box.at.y; y < box.at.y + box.size.y; ++y) {
    std::fill_n(picture.pixels.begin() + std::ptrdiff_t{y} * picture.size.x + box.at.x, box.size.x,
                colour);
  }
}

inline std::string png_of(const Picture& picture) {
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  png.width = static_cast<png_uint_32>(picture.size.x);
  png.height = static_cast<png_uint_32>(picture.size.y);
  png.format = PNG_FORMAT_RGBA;
  std::string bytes(4 * picture.pixels.size() + 4096, '\0');
  png_alloc_size_t size = bytes.size();
  png_image_write_to_memory(&png, bytes.data(), &size, 0, picture.pixels.data(), 0, nullptr);
  return bytes.substr(0, size);
}

// One box with a clear border of 2 px.
inline std::string still_png(Vec2i body) {
  Picture picture = plain_picture({body.x + 4, body.y + 4});
  paint_box(picture, {{2, 2}, body});
  return png_of(picture);
}

}  // namespace hangtime

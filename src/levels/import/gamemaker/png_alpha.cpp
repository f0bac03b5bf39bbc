#include "levels/import/gamemaker/png_alpha.hpp"

#include <png.h>

#include <algorithm>
#include <memory>

#include "base/file_watch.hpp"
#include "base/limits.hpp"
#include "base/os.hpp"

namespace hangtime::gamemaker {

std::optional<AlphaImage> read_png_alpha(const fs::path& path) {
  const OpenFile file = stamp_of(path).size ? os::open(path, os::Opening::read) : nullptr;
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  const std::unique_ptr<png_image, void (*)(png_image*)> owner(&png, png_image_free);
  if (!file || png_image_begin_read_from_stdio(&png, file.get()) == 0 ||
      std::max(png.width, png.height) > kMostMaskSide) {
    return std::nullopt;
  }
  png.format = PNG_FORMAT_RGBA;
  AlphaImage image{png.width, png.height, {}};
  image.alpha.resize(image.width * image.height);
  std::vector<png_byte> pixels(4 * image.alpha.size());
  if (png_image_finish_read(&png, nullptr, pixels.data(), 0, nullptr) == 0) {
    return std::nullopt;
  }
  for (std::size_t at = 0; at < image.alpha.size(); ++at) {
    image.alpha[at] = pixels[4 * at + 3];
  }
  return image;
}

}  // namespace hangtime::gamemaker

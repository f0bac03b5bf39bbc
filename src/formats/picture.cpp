#include "formats/picture.hpp"

#include <fmt/format.h>
#include <png.h>

#include <algorithm>
#include <array>
#include <memory>

#include "base/error.hpp"
#include "base/file_watch.hpp"
#include "base/limits.hpp"
#include "base/os.hpp"
#include "base/text.hpp"

namespace hangtime {
namespace {

UserError picture_error(const fs::path& path, std::string_view message) {
  return UserError{fmt::format("{}: {}", path.string(), message)};
}

void require_a_png(const fs::path& path) {
  const auto bytes = stamp_of(path).size;
  if (!bytes) {
    throw picture_error(path, "there is no such picture");
  }
  const std::string_view kind = kind_of_picture(path);
  if (kind == kAsepriteDrawing ||
      (kind.empty() && folded(path.extension().string()).starts_with(".ase"))) {
    throw picture_error(path,
                        "this is an Aseprite drawing. In Aseprite, choose File > Export Sprite "
                        "Sheet, tick Output File and JSON Data, and open those two files");
  }
  if (kind != kPngPicture) {
    throw picture_error(path, fmt::format("this is {}. Save your character as a PNG",
                                          *bytes == 0    ? "an empty file"
                                          : kind.empty() ? "not a picture that Hangtime reads"
                                                         : kind));
  }
  if (*bytes > kMostSheetFileBytes) {
    throw picture_error(
        path, fmt::format("too large: the limit is {} MiB", kMostSheetFileBytes / kMebibyte));
  }
}

}  // namespace

bool is_picture_file(const fs::path& path) {
  constexpr auto kEndings =
      std::to_array<std::string_view>({".png", ".ase", ".aseprite", ".jpg", ".jpeg", ".gif", ".bmp",
                                       ".webp", ".svg", ".tga", ".tif", ".tiff", ".psd", ".kra"});
  return !is_folder(path) && (std::ranges::count(kEndings, folded(path.extension().string())) > 0 ||
                              !kind_of_picture(path).empty());
}

Picture read_picture(const fs::path& path) {
  require_a_png(path);
  const OpenFile file = os::open(path, os::Opening::read);
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  const std::unique_ptr<png_image, void (*)(png_image*)> owner(&png, png_image_free);
  const auto damaged = [&] {
    return picture_error(path, fmt::format("this PNG is damaged or cut short ({}). Save it again",
                                           static_cast<const char*>(png.message)));
  };
  if (!file || png_image_begin_read_from_stdio(&png, file.get()) == 0) {
    throw damaged();
  }
  if (std::max(png.width, png.height) > kMostSheetSide ||
      std::size_t{png.width} * png.height > kMostSheetPixels) {
    throw picture_error(path, fmt::format("too large at {} by {} px: the limit is {} px a side, "
                                          "and as many pixels as 4096 by 4096",
                                          png.width, png.height, kMostSheetSide));
  }
  png.format = PNG_FORMAT_RGBA;
  png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;  // or libpng would brighten a 16-bit picture
  Picture picture{{static_cast<int>(png.width), static_cast<int>(png.height)},
                  std::vector<Colour>(std::size_t{png.width} * png.height)};
  if (png_image_finish_read(&png, nullptr, picture.pixels.data(), 0, nullptr) == 0) {
    throw damaged();
  }
  return picture;
}

}  // namespace hangtime

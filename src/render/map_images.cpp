#include "render/map_images.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/budget.hpp"
#include "base/limits.hpp"
#include "levels/import/image_size.hpp"

namespace hangtime {
namespace {

// Checks the image's dimensions before decoding, because a small file can declare a huge image.
void admit_image(const fs::path& path, Budget& pixels) {
  const auto size = image_size(path);
  if (!size) {
    throw UserError(path.string() +
                    ": can't show this image: it is no PNG, WebP, JPEG, GIF or BMP");
  }
  if (std::max(size->x, size->y) > kMostImageSide) {
    throw UserError(fmt::format("{}: too large at {} by {} px: the limit is {} a side",
                                path.string(), size->x, size->y, kMostImageSide));
  }
  pixels.spend(static_cast<std::size_t>(size->x * size->y), path.string());
}

Sheet load_map_image(SDL_Renderer* renderer, const MapImage& image) {
  Owned<SDL_Surface> surface = load_image(image.path);
  if (const auto& clear = image.clear) {
    // In an image with a palette, the key would match the nearest colour, however unlike.
    if (SDL_Surface* full = SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_ARGB8888, 0)) {
      surface.reset(full);
    }
    SDL_SetColorKey(surface.get(), SDL_TRUE,
                    SDL_MapRGB(surface->format, clear->r, clear->g, clear->b));
  }
  return sheet_of(renderer, *surface, image.path);
}

}  // namespace

void MapImages::load(SDL_Renderer* renderer, const std::vector<MapImage>& images,
                     Warnings& warnings) {
  std::map<fs::path, Loaded> before;
  for (Loaded& one : std::exchange(loaded_, {})) {
    const fs::path path = one.file.path;
    before.emplace(path, std::move(one));
  }
  Budget pixels{kMostImagePixels, "pixels in all the level's images"};
  Warnings failures;
  for (const MapImage& image : images) {
    Loaded& one = loaded_.emplace_back(Loaded{stamp_of(image.path), image.clear});
    if (!one.file.size) {
      continue;  // the level's import notes already report the missing file
    }
    warn_on_error(failures, [&] {
      admit_image(image.path, pixels);
      const auto old = before.find(image.path);
      const bool is_kept = old != before.end() && old->second.sheet.texture &&
                           old->second.file == one.file && old->second.clear == one.clear;
      one.sheet = is_kept ? std::move(old->second.sheet) : load_map_image(renderer, image);
    });
  }
  if (!failures.empty()) {
    warnings.push_back(failures.size() == 1 ? failures.front()
                                            : fmt::format("{} (and {} more)", failures.front(),
                                                          failures.size() - 1));
  }
}

}  // namespace hangtime

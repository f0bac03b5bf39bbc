#include "render/art.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include "workbench/look/palette.hpp"

namespace hangtime {
namespace {

UserError unusable(const fs::path& path) {
  return UserError{fmt::format("{}: can't load this sprite: {}", path.string(), SDL_GetError())};
}

}  // namespace

Sheet sheet_of(SDL_Renderer* renderer, SDL_Surface& surface, const fs::path& path) {
  // This is the window's channel order, which saves the software renderer a conversion.
  const Owned<SDL_Surface> image(SDL_ConvertSurfaceFormat(&surface, SDL_PIXELFORMAT_ARGB8888, 0));
  if (!image) {
    throw unusable(path);
  }
  Sheet sheet{Owned<SDL_Texture>(SDL_CreateTextureFromSurface(renderer, image.get())),
              {image->w, image->h}};
  if (!sheet.texture) {
    throw unusable(path);
  }
  SDL_SetTextureScaleMode(sheet.texture.get(), SDL_ScaleModeNearest);
  return sheet;
}

Owned<SDL_Surface> load_image(const fs::path& path) {
  Owned<SDL_Surface> image(IMG_Load(path.string().c_str()));
  if (!image) {
    throw unusable(path);
  }
  return image;
}

Art load_art(SDL_Renderer* renderer, const ShippedFiles& shipped) {
  const auto load = [&](std::string_view name) {
    return sheet_of(renderer, *load_image(shipped.sprite(name)), shipped.sprite(name));
  };
  Art art{load("creature"), load("props"),
          load("blocks"),   {load("ground"), load("basalt"), load("brick")},
          load("sky"),      load("sun"),
          load("clouds"),   load("peaks"),
          load("hills"),    load("pines")};
  SDL_SetTextureBlendMode(art.sky.texture.get(), SDL_BLENDMODE_NONE);
  return art;
}

CharacterArt art_of(SDL_Renderer* renderer, Picture picture, const fs::path& path) {
  const Owned<SDL_Surface> surface(SDL_CreateRGBSurfaceWithFormatFrom(
      picture.pixels.data(), picture.size.x, picture.size.y, 32,
      picture.size.x * static_cast<int>(sizeof(Colour)), SDL_PIXELFORMAT_RGBA32));
  if (!surface) {
    throw unusable(path);
  }
  CharacterArt art{sheet_of(renderer, *surface, path), {}};
  for (Colour& pixel : picture.pixels) {
    pixel = with_alpha(kCream, pixel.a);
  }
  art.silhouette = sheet_of(renderer, *surface, path);
  return art;
}

}  // namespace hangtime

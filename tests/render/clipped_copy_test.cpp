#include "render/clipped_copy.hpp"

#include <array>

#include "platform/sdl.hpp"
#include "support/checks.hpp"

namespace hangtime {
namespace {

// Copies a row of four texels, whose values are 1 to 4, into a view of 10 by 2 pixels.
std::vector<int> top_row_after_copy(const SDL_Rect& target, SDL_RendererFlip flip) {
  constexpr Uint32 kFormat = SDL_PIXELFORMAT_RGB888;
  const Owned<SDL_Surface> screen(SDL_CreateRGBSurfaceWithFormat(0, 10, 2, 32, kFormat));
  const Owned<SDL_Renderer> renderer(SDL_CreateSoftwareRenderer(screen.get()));
  const Owned<SDL_Texture> texture(
      SDL_CreateTexture(renderer.get(), kFormat, SDL_TEXTUREACCESS_STATIC, 4, 1));
  const std::array<Uint32, 4> texels{1, 2, 3, 4};
  SDL_UpdateTexture(texture.get(), nullptr, texels.data(), sizeof texels);
  copy_clipped(renderer.get(), texture.get(), {0, 0, 4, 1}, target, flip, {10, 2});
  SDL_RenderFlush(renderer.get());
  std::vector<int> row(10);
  for (std::size_t x = 0; x < row.size(); ++x) {
    row[x] = static_cast<int>(static_cast<const Uint32*>(screen->pixels)[x] & 0xFFU);
  }
  return row;
}

// Built whole, each of these pictures would take 1,600 GB.
TEST(ClippedCopy, ShowsThePartInViewOfAHugeSprite) {
  EXPECT_THAT(top_row_after_copy({3 - 500'000, -7, 1'000'000, 400'000}, SDL_FLIP_NONE),
              ElementsAre(2, 2, 2, 3, 3, 3, 3, 3, 3, 3));
  EXPECT_THAT(top_row_after_copy({3 - 250'000, -7, 1'000'000, 400'000}, SDL_FLIP_HORIZONTAL),
              ElementsAre(4, 4, 4, 3, 3, 3, 3, 3, 3, 3));
  EXPECT_THAT(top_row_after_copy({8, -7, 1'000'000, 400'000}, SDL_FLIP_NONE),
              ElementsAre(0, 0, 0, 0, 0, 0, 0, 0, 1, 1));
}

TEST(ClippedCopy, KeepsEveryTexelInPlaceWhenOnlyOneSideIsHuge) {
  EXPECT_THAT(top_row_after_copy({-1, 0, 12, 400'000}, SDL_FLIP_NONE),
              ElementsAre(1, 1, 2, 2, 2, 3, 3, 3, 4, 4));
  EXPECT_THAT(top_row_after_copy({-1, 0, 12, 400'000}, SDL_FLIP_HORIZONTAL),
              ElementsAre(4, 4, 3, 3, 3, 2, 2, 2, 1, 1));
}

}  // namespace
}  // namespace hangtime

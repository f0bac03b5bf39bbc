#include "render/shape_drawing.hpp"

#include <array>

#include "support/checks.hpp"
#include "support/scenes.hpp"

namespace hangtime {
namespace {

TEST(ShapeDrawing, ASlopingCeilingEndsAtItsUnderside) {
  constexpr int kSide = 32;
  const Owned<SDL_Surface> screen(
      SDL_CreateRGBSurfaceWithFormat(0, kSide, kSide, 32, SDL_PIXELFORMAT_RGB888));
  const Owned<SDL_Renderer> renderer(SDL_CreateSoftwareRenderer(screen.get()));
  const Art art = load_art(renderer.get(), source_resources().shipped);
  const Box box{0, 0, kSide, kSide};
  const std::array shapes{Shape{ShapeKind::solid, box, 0, kSide / 2.0}};
  Level level = parse_text_room(kFlat, "");
  level.room = make_room(box, kArtTile, {}, shapes);
  const View view{{kSide, kSide}, 1, {}};
  draw_loose_ground({renderer.get(), art, view}, level);
  SDL_RenderFlush(renderer.get());

  const auto is_drawn = [&](int x, int y) {
    return (static_cast<const Uint32*>(screen->pixels)[y * kSide + x] & 0xFFFFFFU) != 0;
  };
  for (int x = 0; x < kSide; x += 2) {
    EXPECT_TRUE(is_drawn(x, kSide / 2 + x / 2 - 1)) << x;
    EXPECT_FALSE(is_drawn(x, kSide / 2 + x / 2)) << x;
  }
}

}  // namespace
}  // namespace hangtime

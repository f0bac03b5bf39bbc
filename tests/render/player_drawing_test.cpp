#include "render/player_drawing.hpp"

#include "support/checks.hpp"
#include "support/pictures.hpp"
#include "support/scenes.hpp"

namespace hangtime {
namespace {

// Draws a figure of 8 by 24 px with a nose of 6 px, its feet at (50, 80) on the screen. Returns the
// box round what was drawn.
PixelBox box_drawn_for(const CharacterChoices& choices, bool as_ghost) {
  constexpr int kSide = 100;
  Picture picture = plain_picture({30, 30});
  paint_box(picture, {{4, 3}, {8, 24}});
  paint_box(picture, {{12, 8}, {6, 2}});
  const Character character =
      make_character({"art.png", "", std::make_shared<const Picture>(picture)}, choices);
  const Owned<SDL_Surface> screen(
      SDL_CreateRGBSurfaceWithFormat(0, kSide, kSide, 32, SDL_PIXELFORMAT_RGB888));
  const Owned<SDL_Renderer> renderer(SDL_CreateSoftwareRenderer(screen.get()));
  const Play play(parse_text_room(kFlat, ""), {});
  Snapshot snapshot{{{kSide, kSide}, 2, {}}, {{25, 40}, {12, 14}}};
  if (as_ghost) {
    snapshot.ghost = Ghost{play.world(), {}};
    snapshot.ghost->world.body = snapshot.body;
    snapshot.shows_player = false;
  }
  draw_player({renderer.get(), Art{}, snapshot.view}, character,
              art_of(renderer.get(), picture, ""), play, snapshot);
  SDL_RenderFlush(renderer.get());
  Vec2i from{kSide, kSide};
  Vec2i to;
  for (int at = 0; at < kSide * kSide; ++at) {
    if ((static_cast<const Uint32*>(screen->pixels)[at] & 0xFFFFFFU) != 0) {
      from = {std::min(from.x, at % kSide), std::min(from.y, at / kSide)};
      to = {std::max(to.x, at % kSide + 1), std::max(to.y, at / kSide + 1)};
    }
  }
  return {from, {to.x - from.x, to.y - from.y}};
}

TEST(PlayerDrawing, ACharacterAndItsGhostStandOnTheirFeetAtTheirSize) {
  for (const bool as_ghost : {false, true}) {
    EXPECT_EQ(box_drawn_for({}, as_ghost), (PixelBox{{42, 32}, {28, 48}}));
    EXPECT_EQ(box_drawn_for({.faces_left = true}, as_ghost), (PixelBox{{30, 32}, {28, 48}}));
    EXPECT_EQ(box_drawn_for({.tile_size = 32}, as_ghost), (PixelBox{{46, 56}, {14, 24}}));
    EXPECT_EQ(box_drawn_for({.stretches = true}, as_ghost), (PixelBox{{38, 52}, {42, 28}}));
  }
}

}  // namespace
}  // namespace hangtime

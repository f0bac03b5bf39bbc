#include "render/map_drawing.hpp"

#include "support/maps.hpp"

namespace hangtime {
namespace {

constexpr Uint32 kRedTile = 0xc83c3c;  // the second tile of indexed.png

// The colour of one pixel of a level's own art, over black.
Uint32 colour_at(const Level& level, Vec2 place, const Play* play = nullptr) {
  const Owned<SDL_Surface> screen(
      SDL_CreateRGBSurfaceWithFormat(0, 1, 1, 32, SDL_PIXELFORMAT_RGB888));
  const Owned<SDL_Renderer> renderer(SDL_CreateSoftwareRenderer(screen.get()));
  MapPainter painter;
  Warnings warnings;
  painter.prepare(renderer.get(), level.imported, warnings);
  EXPECT_THAT(warnings, IsEmpty());
  painter.draw_layers({renderer.get(), {}, {{1, 1}, 1, place}}, {0, play, 1});
  SDL_RenderFlush(renderer.get());
  return *static_cast<const Uint32*>(screen->pixels) & 0xFFFFFFU;
}

// `more` follows a floor at y 32.
Level level_drawn_with(std::string_view image, std::string_view more) {
  const std::string text = fmt::format(
      R"(<map width="4" height="3" tilewidth="16" tileheight="16"><tileset firstgid="1"
      tilewidth="16" tileheight="16"><image {}/><tile id="1" type="Coin"/></tileset>{}{}</map>)",
      image, layer_of("Ground"), more);
  return map_level_from(editor_fixture("drawn.tmx"), text, {.spawn = Vec2{8, 32}});
}

TEST(MapDrawing, OnlyTheExactColourKeyIsSeeThrough) {
  EXPECT_EQ(colour_at(editor_case("indexed-trans.tmx"), {88, 104}), kRedTile);
  EXPECT_EQ(colour_at(level_drawn_with(R"(source="indexed.png" trans="3ca03c")", ""), {8, 40}), 0U);
}

TEST(MapDrawing, OpacityAndRepeatsAreTheEditors) {
  EXPECT_EQ(colour_at(editor_case("object-opacity.tmx"), {100, 60}), 0U);
  const Level repeated = editor_case("repeat-background.ldtk");
  EXPECT_NE(colour_at(repeated, {0, 0}), 0U);
  EXPECT_NE(colour_at(repeated, {191, 100}), 0U);
  EXPECT_EQ(colour_at(repeated, {-1, 0}), 0U);
}

TEST(MapDrawing, WebPImagesAreShown) {
  EXPECT_EQ(colour_at(level_drawn_with(R"(source="lossless.webp")", ""), {8, 40}), 0xc82828U);
}

TEST(MapDrawing, ACollectedPickupVanishes) {
  const Level level = level_drawn_with(
      R"(source="indexed.png")",
      objects_of("Things", R"(<object gid="2" x="0" y="32"/><object gid="2" x="48" y="32"/>)") +
          R"(<layer name="Coins"><data encoding="csv">0,0,0,0,2,0,2,0,0,0,0,0</data></layer>)");
  Play play(level, {});
  EXPECT_EQ(colour_at(level, {8, 24}), kRedTile);
  play.step({}, {});
  EXPECT_EQ(play.world().berries.count(), 2U);
  EXPECT_EQ(colour_at(level, {8, 24}, &play), 0U);
  EXPECT_EQ(colour_at(level, {40, 24}, &play), kRedTile);
  EXPECT_EQ(colour_at(level, {56, 24}, &play), kRedTile);
}

TEST(MapDrawing, APlatformsPictureMovesWithIt) {
  const Level level = level_drawn_with(
      R"(source="indexed.png")",
      objects_of("Things", R"(<object id="1" name="Platform" gid="1" x="16" y="16"><properties>
          <property name="path" type="object" value="2"/></properties></object>
          <object id="2" x="24" y="8"><polyline points="0,0 32,0"/></object>)"));
  ASSERT_EQ(level.room.movers.size(), 1U);
  Play play(level, {});
  EXPECT_NE(colour_at(level, {24, 8}, &play), 0U);
  for (int step = 0; step < level.room.mover(0).frames; ++step) {
    play.step({}, {});
  }
  EXPECT_EQ(colour_at(level, {24, 8}, &play), 0U);
  EXPECT_NE(colour_at(level, {56, 8}, &play), 0U);
}

TEST(DrawIndex, FindsAllThatTouchesTheViewAndLittleElse) {
  DrawIndex index(100);
  for (std::uint32_t thing = 0; thing < 10'000; ++thing) {
    const std::uint32_t row = thing / 100;
    index.add(thing, box_at(Vec2{1.0 * (thing % 100), 1.0 * row} * 100 - Vec2{10, 10}, {20, 20}));
  }
  index.add(10'000, {-1e6, -1e6, 1e6, 1e6});
  EXPECT_THAT(index.near({205, 305, 206, 306}), ElementsAre(302U, 303U, 402U, 403U, 10'000U));
}

}  // namespace
}  // namespace hangtime

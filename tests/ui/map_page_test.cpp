// Tiled and LDtk levels in the window: their page, and their images.
#include "support/app_fixture.hpp"
#include "support/maps.hpp"

namespace hangtime {
namespace {

using MapPageTest = AppTest;

TEST_F(MapPageTest, WithNothingMarkedItAsksAndRemembersTheAnswer) {
  const std::string text = tmx_of(layer_of("A") + layer_of("B"));
  drop(folder.write("map.tmx", text));
  frames(30);
  EXPECT_TRUE(level().imported->lacks_ground && world().contacts.grounded());
  tap(SDL_CONTROLLER_BUTTON_START);
  tap(kDown, 3);
  tap(kAccept);
  EXPECT_THAT(said_of(level()), Contains("solid: layer B, by your choice"));
  start();
  drop(folder / "map.tmx");
  EXPECT_THAT(said_of(level()), Contains("solid: layer B, by your choice"));
  EXPECT_EQ(folder.read("map.tmx"), text);
  EXPECT_THAT(entries_of(folder.path()), ElementsAre(folder / "map.tmx"));
}

TEST_F(MapPageTest, AnImageThatIsTooLargeOrDamagedIsRefusedAndTheGameGoesOn) {
  fs::copy(tiled_fixture(""), folder.path(), fs::copy_options::recursive);
  drop(folder / "course.tmx");
  folder.write("tiles.png", "GIF89a\xff\xff\xff\xff");
  frames(40);
  EXPECT_THAT(last_notice(), HasSubstr("tiles.png: too large"));
  folder.write("tiles.png", "no picture");
  frames(40);
  EXPECT_THAT(last_notice(), HasSubstr("tiles.png: can't show this image"));
  EXPECT_TRUE(world().contacts.grounded());
}

TEST_F(MapPageTest, TheExamplesOpenWithTheirArtAndHaveGoals) {
  const std::vector<fs::path> examples = state().catalogue.examples;
  ASSERT_EQ(examples.size(), 2);
  for (const fs::path& example : examples) {
    run(command::OpenBuiltInLevel{example.stem().string()});
    frames(2);
    EXPECT_THAT(level().imported->notes, IsEmpty());
    EXPECT_EQ(boxes_of(level(), ShapeKind::goal).size(), 1);
    EXPECT_EQ(last_notice(), "");
  }
}

TEST_F(MapPageTest, AClickPlacesTheSpawnOrTheGoal) {
  drop(folder.write("map.tmx", tmx_of(layer_of("Ground"))));
  frames(2);
  click("Place spawn");
  click_in_room({48, 8});
  EXPECT_EQ(world().body.feet, (Vec2{48, 32}));
  click("Place goal");
  click_in_room({16, 8});
  EXPECT_THAT(boxes_of(level(), ShapeKind::goal), ElementsAre(Box{8, 0, 24, 32}));
}

}  // namespace
}  // namespace hangtime

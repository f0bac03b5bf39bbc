// Imported levels in the window: their page, the card of a clicked thing, and their images.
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

std::string map_with_two_blobs() {
  return tmx_of(layer_of("Ground") + objects_of("Things", R"(
      <object id="1" name="Player" x="0" y="16" width="16" height="16"/>
      <object id="2" type="Blob" x="32" y="0" width="8" height="8"/>
      <object id="3" type="Blob" x="48" y="0" width="8" height="8"/>)"));
}

TEST_F(MapPageTest, AClickedThingTakesARoleForItsKindOrForItselfAlone) {
  drop(folder.write("map.tmx", map_with_two_blobs()));
  frames(2);
  click_in_room({52, 4});
  frames(2);
  click("Make it hazard");
  EXPECT_THAT(said_of(level(), Role::hazard), ElementsAre(HasSubstr("2 objects (Blob)")));
  frames(2);
  click("Only this one");
  EXPECT_THAT(boxes_of(level(), ShapeKind::hazard), ElementsAre(Box{48, 0, 56, 8}));
  frames(2);
  click("Hazard, by your choice");
  click("Drop the choice");
  EXPECT_EQ(level().imported->choices, MapChoices{});
  click("Done");
  frames(1);
  EXPECT_FALSE(app->screen().widgets().controls.find("Done"));
}

TEST_F(MapPageTest, ALoneGuessIsConfirmedWithOneClick) {
  drop(folder.write("map.tmx", tmx_of(layer_of("Ground") + objects_of("Things", R"(
      <object id="1" name="Player" x="0" y="16" width="8" height="16"/>
      <object id="2" name="Door" x="56" y="16" width="8" height="16"/>)"))));
  frames(2);
  EXPECT_TRUE(shows("The goal is a guess. If this is it, click it:"));
  click("Door at 60, 32 (the guess)");
  EXPECT_FALSE(level().imported->goal_is_a_guess);
}

TEST_F(MapPageTest, ChoicesAreSavedOnRequestAndTheFileIsThenFollowed) {
  drop(folder.write("map.tmx", map_with_two_blobs()));
  run(command::SetMapChoices{{.roles = {{"class:Blob", Role::hazard}}}});
  frames(2);
  EXPECT_THAT(entries_of(folder.path()), ElementsAre(folder / "map.tmx"));
  click("Save choices in the project");
  EXPECT_THAT(folder.read("hangtime-choices.json"), HasSubstr(R"("class:Blob": "hazard")"));
  EXPECT_EQ(own_choices_of(*level().imported), MapChoices{});
  folder.write("hangtime-choices.json", R"({"roles": {"class:Blob": "pickup"}})");
  frames(40);
  EXPECT_EQ(level().room.berry_count, 2);
  EXPECT_THAT(boxes_of(level(), ShapeKind::hazard), IsEmpty());
}

TEST_F(MapPageTest, OneClickTakesTheSizeOfTheLevelsOwnPlayer) {
  folder.write("project.godot", "config_version=5\n");
  drop(folder.write("level.tscn", R"([gd_scene format=3]
[sub_resource type="RectangleShape2D" id="body"]
size = Vector2(10, 22)
[sub_resource type="RectangleShape2D" id="floor"]
size = Vector2(320, 16)
[node name="Level" type="Node2D"]
[node name="Floor" type="StaticBody2D" parent="."]
position = Vector2(160, 72)
[node name="Shape" type="CollisionShape2D" parent="Floor"]
shape = SubResource("floor")
[node name="Player" type="CharacterBody2D" parent="."]
position = Vector2(40, 40)
[node name="Shape" type="CollisionShape2D" parent="Player"]
shape = SubResource("body")
)"));
  frames(2);
  click("Use its player's size, 10 by 22 px");
  frames(2);
  EXPECT_EQ(world().body.size, (Vec2{10, 22}));
  run(command::Undo{});
  EXPECT_EQ(values(), Tuning{});
}

}  // namespace
}  // namespace hangtime

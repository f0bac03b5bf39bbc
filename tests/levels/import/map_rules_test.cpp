// What the rules make of names, properties and the user's choices.
#include "levels/loading/choices_file.hpp"
#include "support/maps.hpp"

namespace hangtime {
namespace {

std::string property_of(std::string_view name, std::string_view value) {
  return fmt::format(R"(<properties><property name="{}" value="{}"/></properties>)", name, value);
}

std::vector<std::string> solids_of(std::string_view body, std::string_view tiles = "") {
  return said_of(map_of(tmx_of(body, tiles)), Role::solid);
}

// Beside a layer whose name says nothing.
Role role_of_layer(std::string_view name) {
  return map_of(tmx_of(layer_of(name) + layer_of("Other") + layer_of("Another")))
      .imported->parts.front()
      .role;
}

Level ground_with(std::string_view objects, std::string_view layer = "Things") {
  return map_of(tmx_of(layer_of("Ground") + objects_of(layer, objects)));
}

TEST(MapRules, LayersGoByWholeWordsInAnyCase) {
  const auto expect = [](Role role, std::initializer_list<const char*> names) {
    for (const char* name : names) {
      EXPECT_EQ(role_of_layer(name), role) << name;
    }
  };
  expect(Role::solid, {"Collision", "colliders", "SOLID", "Walls", "slope_topleft", "Platforms",
                       "ground2", "terrain_layer", "GamePlayTiles", "Main", "floor"});
  expect(Role::scenery, {"Background", "Foreground", "Underground", "Wallpaper", "Ground decor",
                         "BackWall", "non-solid", "Spring", "EnemyCollision", "Water Collision",
                         "Lava Background", "Ground Props"});
  expect(Role::one_way, {"oneway", "One-Way Platforms", "unisolid", "solid_top", "floating"});
  expect(Role::hazard, {"Spikes", "lava", "Lethal", "hazards", "Player Death Zones", "killing",
                        "Don't Touch", "Don’t touch"});
  expect(Role::ladder, {"Ladders"});
  expect(Role::goal, {"Exit", "level_end", "LevelComplete"});
}

TEST(MapRules, TheSurestMarkSilencesTheRest) {
  EXPECT_THAT(solids_of(layer_of("Ground") + layer_of("Collision")),
              ElementsAre("solid: layer Collision, by its name"));
  EXPECT_THAT(
      solids_of(layer_of("Ground") + layer_of("B", "1,0,0,0", property_of("collides", "true"))),
      ElementsAre("solid: layer B, by its property collides"));
  EXPECT_THAT(solids_of(layer_of("Ground") +
                        objects_of("B", R"(<object width="64" height="9">)" +
                                            property_of("bodyType", "static") + "</object>")),
              ElementsAre("solid: 1 object in layer B, by its property bodyType=static"));
  const std::string marked = R"(<tile id="1">)" + property_of("collides", "1") + "</tile>";
  EXPECT_THAT(solids_of(layer_of("Ground", "1,2,2,1") + layer_of("Background", "2,2,2,2"), marked),
              ElementsAre("solid: 2 tiles in layer Ground, by their property collides"));
  EXPECT_THAT(
      solids_of(layer_of("Ground") +
                objects_of("Invisible walls", R"(<object width="9" height="9"/>)")),
      ElementsAre("solid: layer Ground, by its name", "solid: layer Invisible walls, by its name"));
}

TEST(MapRules, WeakerMarksServeWhereThereAreNoOthers) {
  EXPECT_THAT(solids_of(layer_of("A") + objects_of("Ground", R"(<object width="9" height="9"/>)")),
              ElementsAre("solid: layer Ground, by its name"));
  EXPECT_THAT(solids_of(layer_of("A") + layer_of("B", "1,1,1,1", property_of("nocollide", "1"))),
              ElementsAre("solid: layer A, as others are marked not to collide"));
  EXPECT_THAT(solids_of(layer_of("background")),
              ElementsAre("solid: layer background, as the only tile layer"));
  EXPECT_THAT(solids_of(layer_of("Ground", "1,1,1,1", property_of("solid", "false")) +
                        layer_of("Platforms")),
              ElementsAre("solid: layer Platforms, by its name"));
}

TEST(MapRules, WallsAtTheSidesOrAFewPlatformsLeaveTheGroundSolid) {
  EXPECT_THAT(
      solids_of(layer_of("Ground") + objects_of("Walls", R"(<object width="4" height="48"/>)")),
      ElementsAre("solid: layer Ground, by its name", "solid: layer Walls, by its name"));
  const std::string floor = objects_of("Ground", R"(<object y="40" width="64" height="8"/>)");
  EXPECT_THAT(said_of(map_of(tmx_of(layer_of("Platforms", "0,1,0,0") + floor))),
              ElementsAre(HasSubstr("solid: layer Ground"), HasSubstr("one-way: layer Platforms"),
                          HasSubstr("spawn")));
  EXPECT_THAT(solids_of(layer_of("Platforms") + floor), ElementsAre(HasSubstr("Platforms")));
  EXPECT_EQ(solids_of(floor + objects_of("Pipes", R"(<object width="8" height="8"/>)")).size(), 2);
}

TEST(MapRules, InACollisionLayerSensorsAndPlatformsAreToldFromPlainBlocks) {
  const Level level = map_of(tmx_of(objects_of(
      "Collisions",
      R"(<object y="40" width="64" height="8"/><object class="Platform" y="9" width="8" height="8"/>
      <object x="20" width="8" height="8">)" +
          property_of("unity:IsTrigger", "true") + "</object>")));
  EXPECT_THAT(boxes_of(level, ShapeKind::solid), ElementsAre(Box{0, 40, 64, 48}));
  EXPECT_THAT(boxes_of(level, ShapeKind::one_way), ElementsAre(Box{0, 9, 8, 9}));
}

TEST(MapRules, LooseWordsSayNothing) {
  EXPECT_THAT(
      solids_of(R"(<group name="Main">)" + layer_of("Trees") + layer_of("Ground") + "</group>"),
      ElementsAre("solid: layer Main/Ground, by its name"));
  EXPECT_THAT(
      said_of(ground_with("<object>" + property_of("end", "160") + "</object>"), Role::goal),
      IsEmpty());
}

TEST(MapRules, ACoinsShapeMakesNoSolid) {
  const std::string shaped =
      R"(<tile id="1"><objectgroup><object width="8" height="8"/></objectgroup></tile>)";
  EXPECT_THAT(solids_of(layer_of("Ground") + layer_of("Stuff", "0,2,0,0"), shaped),
              ElementsAre("solid: layer Ground, by its name"));
}

TEST(MapRules, TheSpawnGoesByRankAndLandsOnTheGround) {
  const auto spawn_x = [](std::string_view first, std::string_view second) {
    return ground_with(
               fmt::format(R"(<object {} x="20" y="5"/><object {} x="40" y="5"/>)", first, second))
        .room.spawn;
  };
  EXPECT_EQ(spawn_x(R"(name="Start")", R"(class="Hero")"), (Vec2{40, 32}));
  EXPECT_EQ(spawn_x(R"(name="spawn")", R"(name="start")"), (Vec2{40, 32}));
  EXPECT_EQ(spawn_x(R"(name="EnemySpawn")", R"(name="SpawnPoint")"), (Vec2{40, 32}));
  EXPECT_EQ(spawn_x(R"(name="PlayerDetector")", R"(name="spawn")"), (Vec2{40, 32}));
  EXPECT_EQ(spawn_x(R"(name="player_exit")", R"(name="spawn")"), (Vec2{40, 32}));
  EXPECT_EQ(ground_with(R"(<object x="30" y="40"/>)", "player").room.spawn, (Vec2{30, 32}));
  EXPECT_EQ(ground_with(R"(<object name="Player" gid="2" x="16" y="32" width="16" height="16"/>)")
                .room.spawn,
            (Vec2{24, 32}));
}

TEST(MapRules, WithoutASafeSpawnThePlayerStartsSomewhereSafeAndIsTold) {
  const Level unmarked =
      ground_with(R"(<object name="Spikes" x="0" y="28" width="16" height="4"/>)");
  EXPECT_EQ(unmarked.room.spawn, (Vec2{24, 32}));
  EXPECT_THAT(unmarked.imported->notes, Contains(HasSubstr("nothing marks the spawn")));
  const Level over_a_pit = map_of(tmx_of(
      layer_of("Ground", "1,1,0,0") + objects_of("A", R"(<object name="Player" x="56" y="9"/>)")));
  EXPECT_EQ(over_a_pit.room.spawn, (Vec2{24, 32}));
  EXPECT_THAT(over_a_pit.imported->notes, Contains(HasSubstr("no safe ground under the spawn")));
}

TEST(MapChoices, WithNothingMarkedTheLayersAndTheFlagAreListed) {
  const std::string text = tmx_of(layer_of("A") + layer_of("A", "0,0,1,1"));
  EXPECT_THAT(error_from([&] { require_ground(map_of(text)); }),
              testing::EndsWith("--solid LAYER:\n  A (4 tiles)\n  A #2 (2 tiles)"));
  const Level chosen = map_of(text, {.roles = {{"a #2", Role::solid}}});
  EXPECT_THAT(boxes_of(chosen, ShapeKind::solid), ElementsAre(Box{32, 32, 64, 48}));
  EXPECT_THAT(said_of(chosen), Contains("solid: layer A #2, by your choice"));
  EXPECT_THAT(error_from([&] {
                map_of(text, {.roles = {{"B", Role::solid}}});
              }),
              HasSubstr(R"(--solid "B" is none of the layers)"));
}

TEST(MapChoices, AnyLayerTakesAnyRole) {
  const std::string text = tmx_of(layer_of("Ground", "1,1,0,0") + layer_of("Walls", "0,0,0,1"));
  const auto boxes = [&](Role role, ShapeKind kind) {
    return boxes_of(map_of(text, {.roles = {{"Walls", role}}}), kind);
  };
  EXPECT_THAT(boxes(Role::one_way, ShapeKind::one_way), ElementsAre(Box{48, 32, 64, 32}));
  EXPECT_THAT(boxes(Role::hazard, ShapeKind::hazard), ElementsAre(Box{48, 32, 64, 48}));
  EXPECT_THAT(boxes(Role::ladder, ShapeKind::ladder), ElementsAre(Box{48, 32, 64, 48}));
  EXPECT_THAT(boxes(Role::scenery, ShapeKind::solid), ElementsAre(Box{0, 32, 32, 48}));
}

TEST(MapChoices, PlacesReplaceTheMarkedOnesAndStayInTheEditorsCoordinates) {
  const fs::path path = tiled_fixture("converted/infinite-csv.tmx");
  const auto open = [&](const MapFlags& flags) {
    return map_level_from(path, read_level_text(path), {}, flags);
  };
  const Level level = open({.spawn = Vec2{32, 10}, .goal = Vec2{104, 72}});
  EXPECT_EQ(level.room.spawn, (Vec2{32, 36}));
  EXPECT_THAT(boxes_of(level, ShapeKind::goal), ElementsAre(Box{100, 56, 108, 72}));
  EXPECT_EQ(level.imported->choices.goal, (Vec2{64, 32}));
  EXPECT_THAT(error_from([&] { open({.goal = Vec2{500, 0}}); }), HasSubstr("outside the level"));
}

TEST(MapChoices, OneForALayerThatIsGoneIsKeptAndNoted) {
  const MapChoices choices{.roles = {{"Old", Role::hazard}}};
  const Level level = map_level_from("test.tmx", tmx_of(layer_of("Ground")), choices);
  EXPECT_EQ(level.imported->choices, choices);
  EXPECT_THAT(level.imported->notes, Contains(HasSubstr("no longer a layer")));
}

TEST(MapChoices, AreRememberedForEachFileAndADamagedStoreIsKept) {
  ScratchFolder folder;
  const MapChoices choices{
      {{"a\"b", Role::one_way}, {"A\"B", Role::solid}}, Vec2{-1.5, 2}, Vec2{3, 4}, "Cave+"};
  const fs::path store = folder.write("choices.json", "{ damaged");
  Warnings warnings;
  remember_choices(store, folder / "a.tmx", {}, choices, warnings);
  remember_choices(store, folder / "b.tmx", {}, {.pick = "B"}, warnings);
  EXPECT_EQ(remembered_choices(store, folder / "a.tmx", warnings), choices);
  EXPECT_EQ(remembered_choices(store, folder / "c.tmx", warnings), MapChoices{});
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("choices-kept-1.json")));
  EXPECT_EQ(folder.read("choices-kept-1.json"), "{ damaged");
}

TEST(ReleasedFiles, LevelChoicesOpenWhole) {
  Warnings warnings;
  EXPECT_EQ(remembered_choices(HANGTIME_SOURCE_DIR "/tests/fixtures/released/level-choices-1.json",
                               "/games/cave.ldtk", warnings),
            (MapChoices{{{"Rock", Role::solid},
                         {"Rock:2", Role::one_way},
                         {"Rock:3", Role::hazard},
                         {"Vines", Role::ladder},
                         {"Fog", Role::scenery}},
                        Vec2{24, -16},
                        Vec2{400.5, 96},
                        "Mouth+"}));
  EXPECT_THAT(warnings, IsEmpty());
}

}  // namespace
}  // namespace hangtime

// The LDtk importer.
#include "support/maps.hpp"

namespace hangtime {
namespace {

// Of 2 by 2 cells of 8 px, with a floor of the value 7.
std::string ldtk_layers(std::string_view entities = "") {
  return fmt::format(R"("layerInstances": [
      {{"__identifier": "Entities", "__type": "Entities", "__gridSize": 16, "entityInstances": [{}]}},
      {{"__identifier": "Rock", "__type": "IntGrid", "__gridSize": 8, "__cWid": 2, "__cHei": 2,
        "layerDefUid": 1, "intGridCsv": [0, 2, 7, 7]}}])",
                     entities);
}

std::string ldtk_level(std::string_view name, Vec2 corner, std::string_view rest) {
  return fmt::format(
      R"({{"identifier": "{}", "worldX": {}, "worldY": {}, "pxWid": 16, "pxHei": 16, {}}})", name,
      corner.x, corner.y, rest);
}

std::string ldtk_project(std::string_view rest) {
  return fmt::format(
      R"({{"jsonVersion": "1.5.3", "defs": {{"layers": [{{"uid": 1, "intGridValues": [
      {{"value": 7, "identifier": "wall"}}, {{"value": 2, "identifier": "water"}}]}}]}}, {}}})",
      rest);
}

constexpr std::string_view kLdtkPlayer =
    R"({"__identifier": "Player", "px": [2, 4], "__pivot": [0, 0.5], "width": 6, "height": 8})";

std::string ldtk_neighbours() {
  return ldtk_project(fmt::format(
      R"("worldLayout": "Free", "levels": [{}, {}, {}, {}])",
      ldtk_level("Far", {160, 0}, ldtk_layers()), ldtk_level("West", {-16, -8}, ldtk_layers()),
      ldtk_level("Home", {0, 0}, ldtk_layers(kLdtkPlayer)),
      ldtk_level("Attic", {0, 0}, R"("worldDepth": 1, )" + ldtk_layers())));
}

TEST(Ldtk, TheLevelWithTheSpawnIsJoinedWithItsNeighboursAtItsDepth) {
  const Level level = map_of(ldtk_neighbours());
  EXPECT_EQ(level.imported->map.picked, "West+");
  EXPECT_EQ(level.room.bounds, (Box{0, 0, 32, 24}));
  EXPECT_EQ(level.room.tile_size, 8);
  EXPECT_EQ(level.room.spawn, (Vec2{21, 16}));
  EXPECT_THAT(boxes_of(level, ShapeKind::solid),
              ElementsAre(Box{0, 8, 16, 16}, Box{16, 16, 32, 24}));
  EXPECT_THAT(level.imported->map.picks, ElementsAre("Far", "West+", "West", "Home", "Attic"));
}

TEST(Ldtk, ALevelCanBePickedAloneOrWithItsNeighbours) {
  EXPECT_EQ(map_of(ldtk_neighbours(), {.pick = "home"}).room.bounds, (Box{0, 0, 16, 16}));
  EXPECT_EQ(map_of(ldtk_neighbours(), {.pick = "Home+"}).room.bounds, (Box{0, 0, 32, 24}));
  EXPECT_THAT(error_from([] { map_of(ldtk_neighbours(), {.pick = "Cellar"}); }),
              HasSubstr("\n  Far\n  West+"));
  EXPECT_THAT(map_level_from("a.ldtk", ldtk_neighbours(), {.pick = "Cellar"}).imported->notes,
              Contains(HasSubstr("no longer in the project")));
}

TEST(Ldtk, ValuesGoByTheirNumberAndCanBeGivenRoles) {
  EXPECT_THAT(said_of(map_of(ldtk_neighbours()), Role::scenery),
              Contains("2 cells (water) in layer Rock, by their name"));
  for (const char* name : {"Rock:2", "rock:Water"}) {
    const Level level = map_of(ldtk_neighbours(), {.roles = {{name, Role::hazard}}, .pick = "Far"});
    EXPECT_THAT(boxes_of(level, ShapeKind::hazard), ElementsAre(Box{8, 0, 16, 8})) << name;
  }
  const Level whole = map_of(ldtk_neighbours(), {.roles = {{"Rock", Role::solid}}, .pick = "Far"});
  EXPECT_THAT(boxes_of(whole, ShapeKind::solid), ElementsAre(Box{0, 8, 16, 16}));
}

TEST(Ldtk, EachWorldHasItsOwnLayout) {
  const auto world = [](std::string_view name, std::string_view layout, std::string_view entities) {
    return fmt::format(R"({{"identifier": "{}", "worldLayout": "{}", "levels": [{}, {}]}})", name,
                       layout, ldtk_level("A", {-1, -1}, ldtk_layers(entities)),
                       ldtk_level("B", {-1, -1}, ldtk_layers(entities)));
  };
  const std::string text = ldtk_project(fmt::format(
      R"("worlds": [{}, {}, {}])", world("Row", "LinearHorizontal", ""),
      world("Tower", "LinearVertical", ""), world("Stages", "LinearHorizontal", kLdtkPlayer)));
  EXPECT_EQ(map_of(text, {.pick = "Row"}).room.bounds, (Box{0, 0, 32, 16}));
  EXPECT_EQ(map_of(text, {.pick = "Tower"}).room.bounds, (Box{0, 0, 16, 32}));
  EXPECT_EQ(map_of(text, {.pick = "Tower/B"}).imported->origin, (Vec2{0, 16}));
  EXPECT_EQ(map_of(text).imported->map.picked, "Stages/A");
}

TEST(Ldtk, LevelsMayBeKeptInFilesOfTheirOwn) {
  ScratchFolder folder;
  fs::create_directory(folder / "game");
  const fs::path project = folder.write(
      "game.ldtk",
      ldtk_project(fmt::format(
          R"("worldLayout": "GridVania", "levels": [{}, {}])",
          ldtk_level("A", {0, 0}, R"("layerInstances": null, "externalRelPath": "game/A.ldtkl")"),
          ldtk_level("B", {16, 0},
                     R"("layerInstances": null, "externalRelPath": "game/B.ldtkl")"))));
  folder.write("game/A.ldtkl", ldtk_level("A", {0, 0}, ldtk_layers()));
  EXPECT_THAT(error_from([&] { read_map_level(project, {}); }),
              testing::AllOf(HasSubstr("its level B is missing"), HasSubstr("B.ldtkl")));
  const fs::path second =
      folder.write("game/B.ldtkl", ldtk_level("B", {16, 0}, ldtk_layers(kLdtkPlayer)));
  EXPECT_EQ(read_map_level(project, {}).room.spawn, (Vec2{21, 8}));
  EXPECT_EQ(read_map_level(second, {}).room.spawn, (Vec2{5, 8}));
}

TEST(Ldtk, OlderVersionsListOnlyFilledCellsAndKeepSizesInDefinitions) {
  const Level level = map_of(R"({"jsonVersion": "0.5.2", "defs": {
      "layers": [{"uid": 1, "intGridValues": [{"identifier": "walls"}, {"identifier": "ladder"}]}],
      "entities": [{"uid": 2, "width": 8, "height": 8, "pivotX": 0.5, "pivotY": 1}]},
    "levels": [{"identifier": "Old", "pxWid": 32, "pxHei": 32, "layerInstances": [
      {"__identifier": "E", "__type": "Entities", "__gridSize": 16, "entityInstances": [
        {"__identifier": "Exit", "defUid": 2, "px": [8, 16]}]},
      {"__identifier": "G", "__type": "IntGrid", "__gridSize": 16, "__cWid": 2, "__cHei": 2, "layerDefUid": 1,
       "intGrid": [{"coordId": 2, "v": 0}, {"coordId": 1, "v": 1}]}]}]})");
  EXPECT_THAT(boxes_of(level, ShapeKind::solid), ElementsAre(Box{0, 16, 16, 32}));
  EXPECT_THAT(boxes_of(level, ShapeKind::ladder), ElementsAre(Box{16, 0, 32, 16}));
  EXPECT_THAT(boxes_of(level, ShapeKind::goal), ElementsAre(Box{4, 8, 12, 16}));
}

TEST(Ldtk, ATileLayerIsMarkedByItsTilesetsTagsAndData) {
  const Level level = map_of(
      R"({"defs": {"tilesets": [{"uid": 3, "tileGridSize": 16, "__cWid": 4, "spacing": 2, "padding": 1,
      "enumTags": [{"enumValueId": "Spikes", "tileIds": [5]}], "customData": [{"tileId": 0, "data": "solid: true"}]}]},
    "levels": [{"pxWid": 48, "pxHei": 32, "layerInstances": [{"__identifier": "T", "__type": "Tiles", "__gridSize": 16,
      "__tilesetDefUid": 3, "__pxTotalOffsetY": 16, "gridTiles": [{"px": [0, 0], "src": [1, 1], "f": 1},
        {"px": [16, 0], "src": [19, 19]}, {"px": [32, 0], "src": [19, 1]}]}]}]})");
  EXPECT_THAT(boxes_of(level, ShapeKind::solid), ElementsAre(Box{0, 16, 16, 32}));
  EXPECT_THAT(boxes_of(level, ShapeKind::hazard), ElementsAre(Box{16, 16, 32, 32}));
  EXPECT_TRUE(level.imported->map.layers.front().tiles.front().flips.across);
}

TEST(Ldtk, BadGridsAreNamed) {
  const auto error_with = [](std::string_view old, std::string_view replacement) {
    std::string text =
        ldtk_project(fmt::format(R"("levels": [{}])", ldtk_level("A", {}, ldtk_layers())));
    text.replace(text.find(old), old.size(), replacement);
    return error_from([&] { map_of(text); });
  };
  EXPECT_THAT(error_with("0, 2, 7, 7", "0, 2"),
              HasSubstr(R"(level "A", layer "Rock": its data is cut off)"));
  EXPECT_THAT(error_with(R"("__cWid": 2)", R"("__cWid": 900000000)"), HasSubstr("too large"));
  EXPECT_THAT(error_with("IntGrid", "Grid"), HasSubstr("expected the type IntGrid"));
  EXPECT_THAT(error_with(R"("Rock")", R"("Entities")"), HasSubstr("has another type"));
  EXPECT_THAT(error_with(R"("pxWid": 16)", R"("pxWid": 9000000)"), HasSubstr("too large"));
  EXPECT_THAT(error_from([] { map_of(ldtk_project(R"("levels": [])")); }),
              HasSubstr("has no levels"));
}

}  // namespace
}  // namespace hangtime

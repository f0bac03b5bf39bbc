// GameMaker rooms. Their objects and sprites are those of tests/fixtures/gamemaker.
#include "levels/import/placement.hpp"
#include "support/maps.hpp"

namespace hangtime {
namespace {

std::string gm_reference(std::string_view folder, std::string_view name) {
  return fmt::format(R"({{"name":"{1}","path":"{0}/{1}/{1}.yy",}})", folder, name);
}

std::string gm_instance(std::string_view object, std::string_view more) {
  return fmt::format(R"({{"objectId":{},{},}},)", gm_reference("objects", object), more);
}

std::string gm_instances(std::string_view instances) {
  return fmt::format(R"({{"resourceType":"GMRInstanceLayer","name":"Things","instances":[{}],}},)",
                     instances);
}

// Two cells by two.
std::string gm_tiles(std::string_view data) {
  return fmt::format(R"({{"resourceType":"GMRTileLayer","name":"Tiles","tilesetId":{},
                     "tiles":{{"SerialiseWidth":2,"SerialiseHeight":2,{},}},}},)",
                     gm_reference("tilesets", "tsCave"), data);
}

std::string gm_room(std::string_view layers, std::string_view more = "") {
  return fmt::format(
      R"({{"resourceType":"GMRoom","roomSettings":{{"Width":192,"Height":96,}},"layers":[{}],{}}})",
      layers, more);
}

class GameMaker : public testing::Test {
 protected:
  void SetUp() override {
    fs::copy(HANGTIME_SOURCE_DIR "/tests/fixtures/gamemaker", folder.path(),
             fs::copy_options::recursive);
  }

  [[nodiscard]] Level cave() const { return read_map_level(folder / "rooms/rCave/rCave.yy", {}); }

  [[nodiscard]] Level room(std::string_view layers, std::string_view more = "") const {
    return map_level_from(folder / "rooms/rNew/rNew.yy", gm_room(layers, more), {});
  }

  [[nodiscard]] MapObject placed_as(std::string_view object, std::string_view more) const {
    return room(gm_instances(gm_instance(object, more))).imported->map.layers.at(0).objects.at(0);
  }

  void edit(std::string_view name, std::string_view old, std::string_view replacement) {
    std::string text = folder.read(name);
    folder.write(name, text.replace(text.find(old), old.size(), replacement));
  }

  template <class IsOpaque>
  void draw_slope(IsOpaque is_opaque) const {
    const Owned<SDL_Surface> image(
        SDL_CreateRGBSurfaceWithFormat(0, 16, 16, 32, SDL_PIXELFORMAT_RGBA32));
    for (int at = 0; at < 16 * 16; ++at) {
      const SDL_Rect pixel{at % 16, at / 16, 1, 1};
      SDL_FillRect(image.get(), &pixel, is_opaque(pixel.x, pixel.y) ? UINT32_MAX : 0);
    }
    ASSERT_EQ(IMG_SavePNG(image.get(), (folder / "sprites/sSlope/frame.png").c_str()), 0);
  }

  ScratchFolder folder;
};

TEST_F(GameMaker, ARoomIsPlayedFromItsPlayerOverItsSlopesToItsGoal) {
  const Level level = cave();
  EXPECT_EQ(level.imported->map.editor, "GameMaker");
  EXPECT_EQ(level.room.tile_size, 16);
  EXPECT_EQ(level.room.spawn + level.imported->origin, (Vec2{24, 80}));
  EXPECT_THAT(boxes_of(level, ShapeKind::hazard),
              ElementsAre(moved(Box{178, 74, 190, 80}, level.imported->origin * -1)));
  EXPECT_TRUE(play_map(level, "90 right").back().finished);
}

TEST_F(GameMaker, AMaskIsScaledAndTurnedAboutTheSpritesOrigin) {
  const auto box = [&](std::string_view more) {
    const MapObject spike = placed_as("oSpike", fmt::format(R"("x":40,"y":40,{})", more));
    EXPECT_EQ(spike.outline.form, Outline::Form::box) << more;
    return bounds_of(spike.outline.points);
  };
  EXPECT_EQ(box(R"("scaleX":1)"), (Box{34, 42, 46, 48}));
  EXPECT_EQ(box(R"("scaleX":2.0000001,"scaleY":-1)"), (Box{28, 32, 52, 38}));
  EXPECT_EQ(box(R"("rotation":90)"), (Box{42, 34, 48, 46}));  // anticlockwise, so its base is right
  EXPECT_NEAR(size_of(box(R"("rotation":45)")).x, 18 / std::sqrt(2), 1e-6);

  edit("sprites/sSpike/sSpike.yy", R"("collisionKind":1)", R"("collisionKind":3)");
  EXPECT_THAT(placed_as("oSpike", R"("x":8,"y":8)").outline.points,
              ElementsAre(Vec2{14, 13}, Vec2{8, 16}, Vec2{2, 13}, Vec2{8, 10}));
}

TEST_F(GameMaker, AnObjectGivesItsParentsSolidFlagMaskAndVariables) {
  const MapObject mossy = placed_as("oMossy", R"("name":"inst_1F")");
  EXPECT_EQ(mossy.labels.kind, "oMossy");
  EXPECT_EQ(mossy.labels.name, "");
  EXPECT_THAT(mossy.labels.parents, ElementsAre("oWall"));
  EXPECT_EQ(mossy.collision, Collision::unstated);

  const MapObject gizmo = placed_as("oGizmo", R"("name":"lid")");
  EXPECT_EQ(gizmo.labels.name, "lid");
  EXPECT_EQ(gizmo.collision, Collision::solid);
  EXPECT_EQ(bounds_of(gizmo.outline.points), (Box{0, 0, 16, 16}));
  EXPECT_EQ(gizmo.stamp.value_or(Stamp{}).box, (Box{-8, -16, 8, 0}));

  const MapObject lift =
      placed_as("oLift", R"("properties":[{"propertyId":{"name":"label"},"value":"True"}])");
  ASSERT_EQ(lift.labels.properties.size(), 2U);
  EXPECT_EQ(lift.labels.properties[0].value, "true");
  EXPECT_THAT(lift.travel.value_or(Travel{}).points, ElementsAre(Vec2{}, Vec2{0, -32}));
}

TEST_F(GameMaker, TheObjectThatTheViewFollowsIsThePlayer) {
  const Level level = room(gm_instances(gm_instance("oWall", R"("y":80,"scaleX":12)") +
                                        gm_instance("oGizmo", R"("x":128,"y":64)")),
                           R"("views":[{"visible":true,"objectId":{"name":"oGizmo"}}])");
  EXPECT_EQ(level.room.spawn + level.imported->origin, (Vec2{136, 80}));
}

TEST_F(GameMaker, APreciseMaskIsTracedFromItsImage) {
  draw_slope([](int x, int y) { return x + y >= 15; });
  EXPECT_THAT(placed_as("oSlope", R"("x":0)").outline.points,
              testing::UnorderedElementsAre(Vec2{0, 16}, Vec2{16, 0}, Vec2{16, 16}));
  draw_slope([](int x, int y) { return y >= 8 && (x < 4 || x >= 12); });
  const MapObject posts = placed_as("oSlope", R"("x":0)");
  EXPECT_EQ(bounds_of(posts.outline.points), (Box{0, 8, 4, 16}));
  EXPECT_EQ(bounds_of(posts.more_outlines.at(0).points), (Box{12, 8, 16, 16}));
}

TEST_F(GameMaker, WithoutItsImageASlopeLeansOnTheGroundBesideIt) {
  const Level level = cave();
  const std::vector<MapObject>& objects = level.imported->map.layers.back().objects;
  EXPECT_THAT(objects.at(1).outline.points,
              testing::UnorderedElementsAre(Vec2{48, 80}, Vec2{64, 64}, Vec2{64, 80}));
  EXPECT_THAT(objects.at(3).outline.points,
              testing::UnorderedElementsAre(Vec2{112, 80}, Vec2{96, 64}, Vec2{96, 80}));
  EXPECT_THAT(level.imported->notes, Contains(HasSubstr("no image to trace for 1 precise mask")));
}

TEST_F(GameMaker, WithoutTheirImagesSlopesLeanOnEachOther) {
  fs::copy(folder / "objects/oSlope/oSlope.yy", folder / "objects/oWall/oWall.yy",
           fs::copy_options::overwrite_existing);
  edit("objects/oWall/oWall.yy", gm_reference("objects", "oWall"), "null");
  const Level level =
      room(gm_instances(gm_instance("oSlope", R"("x":0)") +
                        R"({"objectId":{"name":"oRamp","path":"objects/oWall/oWall.yy"},"x":16})"));
  EXPECT_THAT(level.imported->map.layers.at(0).objects.at(1).outline.points,
              testing::UnorderedElementsAre(Vec2{16, 0}, Vec2{16, 16}, Vec2{32, 16}));
}

TEST_F(GameMaker, PackedAndPlainTilesAreAlike) {
  for (const char* data : {R"("TileCompressedData":[-2,-2147483648,2,268435457,1073741827,])",
                           R"("TileSerialiseData":[2147483648,0,268435457,1073741827,])"}) {
    const Level level = room(gm_tiles(data));
    const MapDescription& map = level.imported->map;
    const std::vector<Cell>& cells = map.layers.at(0).tiles;
    ASSERT_EQ(cells.size(), 2U);
    EXPECT_EQ(box_of(cells[1], map.layers[0]), (Box{16, 16, 32, 32}));
    EXPECT_EQ(map.tiles[cells[0].tile].source, (Box{16, 0, 32, 16}));
    EXPECT_EQ(map.tiles[cells[1].tile].frames.size(), 2U);
    // The top left of the mirrored tile and of the turned one are both at the top right.
    for (const Cell& cell : cells) {
      const MapTile& tile = map.tiles[cell.tile];
      EXPECT_EQ(placed({}, tile, stamp_of(cell, map.layers[0], tile)), (Vec2{cell.x + 16.0, 16}));
    }
  }
}

TEST_F(GameMaker, LayersAreDrawnByDepthWithBackgroundsAndAssets) {
  const Level level = cave();
  const MapDescription& map = level.imported->map;
  std::vector<std::string> names;
  std::ranges::transform(map.layers, std::back_inserter(names), &MapLayer::path);
  ASSERT_THAT(names, ElementsAre("Far", "Route", "Tiles_1", "Props", "Instances"));
  EXPECT_EQ(map.areas.at(0).colour, (Colour{0x10, 0x20, 0x30}));
  EXPECT_EQ(map.layers[0].pictures.at(0).box, (Box{0, 8, 192, 40}));
  EXPECT_TRUE(map.layers[0].pictures[0].repeats);
  EXPECT_EQ(map.layers[3].pictures.at(0).box, (Box{72, 24, 88, 40}));
  const MapObject& floor =
      map.layers[4].objects.at(0);  // nine-sliced, so its corners keep their size
  EXPECT_EQ(floor.stamp.value_or(Stamp{}).box, (Box{0, 80, 2, 82}));
  EXPECT_EQ(floor.more_stamps.size(), 8U);
}

TEST_F(GameMaker, AChildRoomInheritsWhatItHasNotChangedOrDeleted) {
  folder.write("rooms/rMenu/rMenu.yy",
               gm_room(gm_instances(gm_instance("oWall", R"("name":"kept")") +
                                    gm_instance("oWall", R"("name":"moved")") +
                                    gm_instance("oWall", R"("name":"deleted")")) +
                       gm_tiles(R"("TileSerialiseData":[1,1,0,0])")));
  const Level level = room(
      gm_instances(gm_instance("oWall", R"("name":"moved","x":32)")) +
          gm_tiles(R"("TileSerialiseData":[0,2147483648,0,0])"),
      R"("inheritLayers":true,"instanceCreationOrder":[{"name":"kept"},{"name":"moved"}],"parentRoom":)" +
          gm_reference("rooms", "rMenu"));
  const std::vector<MapLayer>& layers = level.imported->map.layers;
  ASSERT_EQ(layers.at(0).tiles.size(), 1U);
  EXPECT_EQ(layers[0].tiles[0].x, 16);
  ASSERT_EQ(layers.at(1).objects.size(), 2U);
  EXPECT_EQ(layers[1].objects[0].outline.points[0].x, 32);
  EXPECT_EQ(layers[1].objects[1].id, "kept");
}

TEST_F(GameMaker, EveryFileIsWatchedAndFoundInAnyLetterCase) {
  fs::rename(folder / "objects/oSpike/oSpike.yy", folder / "objects/oSpike/ospike.yy");
  fs::rename(folder / "objects/oSpike", folder / "objects/ospike");
  fs::remove_all(folder / "objects/oGoal");
  const Level level = cave();
  EXPECT_EQ(boxes_of(level, ShapeKind::hazard).size(), 1U);
  EXPECT_THAT(level.imported->notes, Contains(HasSubstr("oGoal.yy is missing")));
  for (const char* file :
       {"objects/oGoal/oGoal.yy", "objects/oWall/oWall.yy", "paths/pLift/pLift.yy",
        "sprites/sSlope/frame.png", "tilesets/tsCave/tsCave.yy"}) {
    EXPECT_TRUE(is_made_from(level, folder / file)) << file;
  }
}

TEST_F(GameMaker, EachFaultIsNamed) {
  const auto fault = [&](const fs::path& path) {
    return error_from([&] { read_map_level(path, {}); });
  };
  EXPECT_THAT(fault(folder.write("old.yy", R"({"modelName":"GMRoom"})")),
              HasSubstr("before GameMaker 2.3"));
  EXPECT_THAT(fault(folder.write("old.yyp", R"({"modelName":"GMProject"})")),
              HasSubstr("before GameMaker 2.3"));
  EXPECT_THAT(fault(folder.write("old.room.gmx", "<room/>")), HasSubstr("before GameMaker 2.3"));
  EXPECT_THAT(fault(folder / "objects/oWall/oWall.yy"),
              HasSubstr("a GameMaker object, not a room"));
  EXPECT_THAT(fault(folder.write("rooms/rCave.yy", folder.read("rooms/rCave/rCave.yy"))),
              HasSubstr("needs the rest of its project"));
  for (const auto& [data, words] : {std::pair{"[-5,1]", "past the end"},
                                    {"[3,1]", "past the end"},
                                    {"[-3,1]", "expected 4 cells"},
                                    {"[-4,0.5]", "whole numbers"}}) {
    const std::string layer = gm_tiles(fmt::format(R"("TileCompressedData":{})", data));
    EXPECT_THAT(error_from([&] { static_cast<void>(room(layer)); }), HasSubstr(words));
  }
  edit("rooms/rMenu/rMenu.yy", "null", gm_reference("rooms", "rMenu"));
  EXPECT_THAT(fault(folder / "rooms/rMenu/rMenu.yy"), HasSubstr("parent rooms form a circle"));
  edit("objects/oWall/oWall.yy", R"("parentObjectId":null)",
       R"("parentObjectId":)" + gm_reference("objects", "oMossy"));
  EXPECT_THAT(fault(folder / "rooms/rCave/rCave.yy"), HasSubstr("parents form a circle"));
}

}  // namespace
}  // namespace hangtime

// The Tiled importer. scripts/convert_fixtures.py has Tiled write the converted fixtures.
#include "formats/records.hpp"
#include "levels/import/image_size.hpp"
#include "support/maps.hpp"

namespace hangtime {
namespace {

Level tiled_course() {
  return read_map_level(tiled_fixture("course.tmx"), {});
}

std::string map_error(std::string_view text) {
  return error_from([&] { map_of(text); });
}

std::string data_error(std::string_view data) {
  return map_error(
      tmx_of(fmt::format(R"(<layer name="Ground" width="4" height="3">{}</layer>)", data)));
}

TEST(Tiled, TheCourseHasEachShapeWhereItsAuthorPutIt) {
  const Level level = tiled_course();
  EXPECT_EQ(level.room.bounds, (Box{0, 0, 192, 80}));
  EXPECT_EQ(level.room.tile_size, 8);
  EXPECT_EQ(level.room.spawn, (Vec2{12, 72}));
  EXPECT_THAT(boxes_of(level, ShapeKind::hazard),
              ElementsAre(Box{89, 68, 95, 72}, Box{152, 70, 168, 72}));
  EXPECT_THAT(boxes_of(level, ShapeKind::ladder), ElementsAre(Box{136, 48, 144, 72}));
  EXPECT_THAT(boxes_of(level, ShapeKind::goal), ElementsAre(Box{176, 56, 184, 72}));
  EXPECT_THAT(boxes_of(level, ShapeKind::one_way),
              ElementsAre(Box{24, 36, 40, 36}, Box{64, 40, 84, 40}, Box{112, 48, 128, 48},
                          Box{136, 48, 144, 48}));
  const auto shapes = level.room.grid.shapes();
  EXPECT_THAT(shapes, Contains(Shape{ShapeKind::solid, {48, 64, 56, 72}, -8}));
  EXPECT_THAT(shapes, Contains(Shape{ShapeKind::solid, {64, 64, 72, 72}, 8}));  // flipped
  EXPECT_THAT(shapes, Contains(Shape{ShapeKind::solid, {120, 24, 136, 32}, -8}));
}

TEST(Tiled, EveryFormatThatTiledWritesGivesTheSameRoom) {
  const Level source = tiled_course();
  int count = 0;
  for (const fs::path& path : entries_of(tiled_fixture("converted"))) {
    if (has_a_map_ending(path)) {
      const Level level = read_map_level(path, {});
      EXPECT_EQ(fingerprint(level.room), fingerprint(source.room)) << path;
      EXPECT_EQ(said_of(level), said_of(source)) << path;
      EXPECT_THAT(level.imported->notes, IsEmpty()) << path;
      const bool infinite = path.filename().string().starts_with("infinite");
      EXPECT_EQ(level.imported->origin, (infinite ? Vec2{-40, -40} : Vec2{})) << path;
      ++count;
    }
  }
  EXPECT_EQ(count, 17);
}

TEST(Tiled, ATilesetMayBeJsonAndItsPathFromWindows) {
  ScratchFolder folder;
  fs::copy(tiled_fixture(""), folder.path(), fs::copy_options::recursive);
  std::string text = folder.read("course.tmx");
  text.replace(text.find("tiles.tsx"), 9, "converted\\tiles.tsj");
  const Level level = read_map_level(folder.write("course.tmx", text), {});
  EXPECT_EQ(fingerprint(level.room), fingerprint(tiled_course().room));
  EXPECT_THAT(level.imported->notes, IsEmpty());
}

TEST(Tiled, ItIsDrawnPixelForPixelAsTiledDrawsIt) {
  for (const char* name : {"course.tmx", "converted/embedded.tmj"}) {
    EXPECT_EQ(share_unlike(read_map_level(tiled_fixture(name), {}),
                           tiled_fixture("converted/course.png")),
              0)
        << name;
  }
}

TEST(Tiled, WhatCanNotBePlayedNamesTheFileAndTheCause) {
  const auto with = [](std::string_view attributes) {
    return map_error(fmt::format("<map {}/>", attributes));
  };
  EXPECT_THAT(with(R"(orientation="isometric")"), HasSubstr("test.tmx: this map is isometric"));
  EXPECT_THAT(with(R"(orientation="hexagonal")"), HasSubstr("test.tmx: this map is hexagonal"));
  EXPECT_THAT(with(R"(orientation="staggered")"), HasSubstr("staggered isometric"));
  EXPECT_THAT(with(R"(width="1" height="1" tilewidth="0" tileheight="8")"), HasSubstr("tilewidth"));
  EXPECT_THAT(map_error(tmx_of(R"(<tileset firstgid="99" source="gone.tsx"/>)" +
                               layer_of("A", "1,99,0,0"))),
              testing::AllOf(HasSubstr("test.tmx: its tileset is missing"), HasSubstr("gone.tsx")));
  EXPECT_THAT(error_from([] { read_map_level(tiled_fixture("tiles.tsx"), {}); }),
              HasSubstr("this is a Tiled tileset"));
  EXPECT_THAT(data_error(R"(<data encoding="csv">1,1,1</data>)"),
              testing::AllOf(HasSubstr(R"(test.tmx: layer "Ground")"), HasSubstr("cut off")));
  EXPECT_THAT(data_error(R"(<data encoding="base64" compression="zlib">eJxjZGBg</data>)"),
              HasSubstr("cut off"));
}

TEST(Tiled, AFileCutOffAnywhereIsAnError) {
  for (const char* name : {"converted/zstd.tmx", "converted/gzip.tmj"}) {
    const std::string text = read_text(tiled_fixture(name), kMostJsonBytes);
    for (std::size_t size = 0; size + 3 < text.size(); size += 97) {
      EXPECT_THAT(
          error_from([&] { map_level_from(tiled_fixture(name), text.substr(0, size), {}); }),
          HasSubstr(name))
          << size;
    }
  }
}

TEST(Tiled, ALoopOfTemplatesIsNamed) {
  ScratchFolder folder;
  folder.write("a.tx", R"(<template><object template="b.tx"/></template>)");
  folder.write("b.tx", R"(<template><object template="./a.tx"/></template>)");
  const fs::path map =
      folder.write("map.tmx", tmx_of(objects_of("Things", R"(<object template="a.tx"/>)")));
  EXPECT_THAT(error_from([&] { read_map_level(map, {}); }),
              testing::AllOf(HasSubstr("b.tx: a loop of templates"), HasSubstr("a.tx")));
}

TEST(Tiled, DeclaredSizesAreRefusedBeforeTheirData) {
  EXPECT_THAT(map_error(R"(<map width="100000" height="100000" tilewidth="8" tileheight="8"/>)"),
              HasSubstr("too large at 100000 by 100000 tiles"));
  EXPECT_THAT(map_error(tmx_of(R"(<layer width="9000" height="9000"><data/></layer>)")),
              HasSubstr("too large"));
  EXPECT_THAT(map_error(R"(<map infinite="1" tilewidth="8" tileheight="8"><objectgroup>
      <object x="-9000000" y="0"/><object x="9000000" y="0"/></objectgroup></map>)"),
              HasSubstr("too large"));
  std::string groups;
  for (int depth = 0; depth < 40; ++depth) {
    groups = fmt::format("<group>{}</group>", groups);
  }
  EXPECT_THAT(map_error(tmx_of(groups)), HasSubstr("nested too deeply"));
  // 100,000 zeros, where 48 bytes are declared.
  EXPECT_THAT(
      data_error(
          R"(<data encoding="base64" compression="zstd">KLUv/QBYVQAAEAAAAQCbhjnAAg==</data>)"),
      HasSubstr("more than the 12 tiles"));
}

TEST(Tiled, AMissingTilesetThatIsNotUsedIsOnlyNoted) {
  const Level level =
      map_of(tmx_of(R"(<tileset firstgid="99" source=":/automap-tiles.tsx"/>)" + layer_of("A")));
  EXPECT_THAT(level.imported->notes, Contains(HasSubstr("none of its tiles is used")));
}

TEST(Tiled, MissingImagesAreSaid) {
  EXPECT_THAT(map_of(tmx_of(layer_of("Ground"))).imported->notes,
              Contains(testing::EndsWith(
                  "none.png is missing, so the ground is drawn with the built-in tiles")));
}

TEST(ImageSize, IsReadFromTheHeader) {
  ScratchFolder folder;
  const Owned<SDL_Surface> image = load_image(tiled_fixture("sky.png"));
  SDL_SaveBMP(image.get(), (folder / "a.bmp").c_str());
  IMG_SaveJPG(image.get(), (folder / "a.jpg").c_str(), 50);
  for (const fs::path& path : {tiled_fixture("sky.png"), folder / "a.bmp", folder / "a.jpg",
                               folder.write("a.gif", std::string_view("GIF89a\x14\0\x0e\0", 10))}) {
    EXPECT_EQ(image_size(path), (Vec2{20, 14})) << path;
  }
  EXPECT_EQ(image_size(tiled_fixture("course.tmx")), std::nullopt);
  EXPECT_EQ(image_size(folder.path()), std::nullopt);
}

}  // namespace
}  // namespace hangtime

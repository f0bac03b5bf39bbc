// Text rooms and input scripts.
#include <algorithm>

#include "support/checks.hpp"
#include "support/scenes.hpp"

namespace hangtime {
namespace {

TEST(TextRoom, TilesBecomeShapes) {
  const Level level = parse_text_room("; note\n@sign 1 Hi, %s\n.==..G\nP1^S.G\n###", "r.txt");
  EXPECT_EQ(level.room.bounds, (Box{0, 0, 96, 48}));
  EXPECT_EQ(level.room.spawn, (Vec2{8, 32}));
  const auto has = [](const ShapeGrid& grid, const Shape& shape) {
    return std::ranges::count(grid.shapes(), shape) == 1;
  };
  EXPECT_TRUE(has(level.room.grid, {ShapeKind::solid, {0, 32, 48, 48}}));
  EXPECT_TRUE(has(level.room.grid, {ShapeKind::one_way, {16, 0, 48, 0}}));
  EXPECT_TRUE(has(level.room.grid, {ShapeKind::hazard, {34, 25, 46, 32}}));
  EXPECT_TRUE(has(level.room.grid, {ShapeKind::goal, {80, 0, 96, 32}}));
  ASSERT_EQ(level.signs.size(), 1U);
  EXPECT_EQ(level.signs[0].text, "Hi, %s");
}

TEST(TextRoom, DirectivesDescribeTheLevelAndItsPlatforms) {
  const Level level = parse_text_room(
      "@Title  A %s title \n@PRESET polished\n@sky Night\n@ground brick\n"
      "@platform a Plank, right 2.5, UP 1, frames 30 phase 7 steady\n.AA.a\nPAA..",
      "");
  EXPECT_EQ(level.info.title, "A %s title");
  EXPECT_EQ(level.info.preset, "polished");
  EXPECT_EQ(level.info.sky, Sky::night);
  EXPECT_EQ(level.info.ground, GroundArt::brick);
  ASSERT_EQ(level.room.movers.size(), 2U);
  EXPECT_EQ(level.room.movers[0].at(23), (Shape{ShapeKind::one_way, {56, -16, 88, 16}}.with_id(0)));
}

TEST(TextRoom, TwoDigitsAreOneSignOnlyIfThatNumberHasAText) {
  const Level level = parse_text_room("@sign 1 a\n@sign 2 b\n@sign 10 c\nP1210", "");
  ASSERT_EQ(level.signs.size(), 3U);
  EXPECT_EQ(level.signs[1].text, "b");
  EXPECT_EQ(level.signs[2].text, "c");
  EXPECT_EQ(level.signs[2].feet.x, 56);
}

TEST(TextRoom, TheNextLevelIsAFileBesideItOrABuiltIn) {
  ScratchFolder folder;
  folder.write("two.txt", "@next playground\nP");
  const Level one = room_in_file(folder.write("one.txt", "@next two.txt\nP"));
  const Level two = source_resources().levels.open_after(one.info);
  EXPECT_EQ(two.info.title, "two.txt");
  EXPECT_EQ(source_resources().levels.open_after(two.info).info.name, "playground");
}

TEST(TextRoom, ReadsAsPeopleSaveIt) {
  ScratchFolder folder;
  const Level clean = parse_text_room("....\n....\n.P.G\n###.", "");
  for (const char* text :
       {"\xEF\xBB\xBF....\r\n....\r\n.P.G\r\n###.\r\n", "....\r\r.P.G\r###",
        "\n \n  ; caf\xE9\n.  \t\n\n.p.g  \n###\n \n\n", "    \n    \n P G\n### "}) {
    const Level level = room_in_file(folder.write("r.txt", text));
    EXPECT_TRUE(level.tiles == clean.tiles) << text;
    EXPECT_EQ(level.room.spawn, clean.room.spawn);
  }
}

TEST(TextRoom, EachFaultIsNamed) {
  std::string bumpers;  // a million
  for (int row = 0; row < 500; ++row) {
    bumpers += std::string(2'000, 'O') + "\n";
  }
  const std::vector<std::pair<std::string, std::string>> faults{
      {"", "room: expected a P"},
      {"; c\nP.\n.P", "room:3: column 2: a second P"},
      {"P\n#x#", "room:2: column 2: expected one of"},
      {"P█", "found \"█\""},
      {"P\t#", R"(found "\t")"},
      {"P~", "room:1: column 2: ~ makes a ramp longer"},
      {"!\nP", "room:1: column 1: ! makes a ramp taller"},
      {"P/" + std::string(32, '~'), "too large a ramp"},
      {"P" + std::string(257, '*'), "column 258: too many berries"},
      {"@platform A up 1\nAA\nAP", "room:2: column 1: expected platform A to be a rectangle"},
      {"@platform A up 1\nP" + std::string(33, 'A'), "too large a platform"},
      {"@platform S up 1\nP", "a letter other than"},
      {"@platform A\nP", "expected where the platform goes"},
      {"@platform A up 101\nP", "after up, expected a number of tiles from 0 to 100"},
      {"@platform A up 1,5\nP", "found \"5\""},
      {"@platform A up 1 frames 0\nP", "after frames, expected a whole number"},
      {"@platform A solid plank up 1\nP", "given twice, or with its opposite"},
      {"@title a\n@title b\nP", "room:2: expected @title once"},
      {"@sky green\nP", "one of dusk, day, dawn, night"},
      {"@ground mud\nP", "expected @ground and one of turf, basalt, brick"},
      {"@sign 100 a\nP", "a number from 1 to 99"},
      {"P1", "sign 1 has no text"},
      {"@sign 1 a\nP11", "room:2: a second sign 1"},
      {"@sing 1 a\nP", "room:1: expected @sign"},
      {"P" + std::string(10'000, '.'), "room:1: too wide"},
      {"P" + std::string(10'000, '\n') + "#", "room:10001: too tall"},
      {"P" + std::string(2'000, '.') + std::string(2'000, '\n') + "#", "the limit is 4000000"},
      {"P\n" + bumpers + "#", "too many shapes: the limit is 2000000"},
  };
  for (const auto& fault : faults) {
    EXPECT_THAT(error_from([&] { room_of(fault.first); }), HasSubstr(fault.second));
  }
}

}  // namespace
}  // namespace hangtime

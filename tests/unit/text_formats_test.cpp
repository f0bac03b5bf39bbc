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
  EXPECT_TRUE(has(level.room.surfaces, {ShapeKind::solid, {0, 32, 48, 48}}));
  EXPECT_TRUE(has(level.room.surfaces, {ShapeKind::one_way, {16, 0, 48, 0}}));
  EXPECT_TRUE(has(level.room.triggers, {ShapeKind::hazard, {34, 25, 46, 32}}));
  EXPECT_TRUE(has(level.room.triggers, {ShapeKind::goal, {80, 0, 96, 32}}));
  ASSERT_EQ(level.signs.size(), 1U);
  EXPECT_EQ(level.signs[0].text, "Hi, %s");
}

TEST(TextRoom, ReadsAsPeopleSaveIt) {
  ScratchFolder folder;
  const Level clean = parse_text_room("....\n....\n.P.G\n###.", "");
  for (const char* text :
       {"\xEF\xBB\xBF....\r\n....\r\n.P.G\r\n###.\r\n", "....\r\r.P.G\r###",
        "\n \n  ; caf\xE9\n.  \t\n\n.p.g  \n###\n \n\n", "    \n    \n P G\n### "}) {
    const Level level = read_text_room(folder.write("r.txt", text));
    EXPECT_TRUE(level.tiles == clean.tiles) << text;
    EXPECT_EQ(level.room.spawn, clean.room.spawn);
  }
}

TEST(TextRoom, EachFaultIsNamed) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"", "room: expected a P"},
      {"; c\nP.\n.P", "room:3: column 2: a second P"},
      {"P\n#x#", "room:2: column 2: expected one of"},
      {"P█", "found \"█\""},
      {"P\t#", R"(found "\t")"},
      {"P/", "room:1: column 2: this version has no ramps"},
      {"P1", "sign 1 has no text"},
      {"@sign 1 a\nP11", "room:2: a second sign 1"},
      {"@sing 1 a\nP", "room:1: expected @sign"},
      {"P" + std::string(10'000, '.'), "room:1: too wide"},
      {"P" + std::string(10'000, '\n') + "#", "room:10001: too tall"},
      {"P" + std::string(2'000, '.') + std::string(2'000, '\n') + "#", "the limit is 4000000"},
  };
  for (const auto& fault : faults) {
    EXPECT_THAT(error_from([&] { room_of(fault.first); }), HasSubstr(fault.second));
  }
}

TEST(Script, ReadsAsPeopleTypeIt) {
  const InputScript clean = parse_script("20 right\n12 right jump\n30", "");
  EXPECT_EQ(clean, (InputScript{{20, {.dir = 1}}, {12, {.dir = 1, .jump = true}}, {30, {}}}));
  EXPECT_EQ(parse_script("# go\r\n 20.0\tRIGHT \r\n\r\n12 Jump, right up # hop\r\n30 none", ""),
            clean);
}

TEST(Script, APressIsHeldNowAndNotBefore) {
  std::vector<bool> presses;
  for_each_input(parse_script("2 jump\n0\n1 right jump\n1\n1 jump", ""),
                 [&](const Input& input) { presses.push_back(input.jump_pressed); });
  EXPECT_THAT(presses, ElementsAre(true, false, false, false, true));
}

TEST(Script, EachFaultIsNamed) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"1\nright 5", "s:2: expected a whole number of steps first, found \"right\""},
      {"-1", "s:1: expected a whole number"},
      {"2.5", "s:1: expected a whole number"},
      {"1,000 right", "s:1: expected a whole number"},
      {"5 jmup", "s:1: expected left, right, up, down, jump or dash, found \"jmup\""},
      {"9999999\n2", "s:2: too long"},
      {"1e30", "s:1: too long"},
  };
  for (const auto& fault : faults) {
    EXPECT_THAT(error_from([&] { parse_script(fault.first, "s"); }), HasSubstr(fault.second));
  }
}

}  // namespace
}  // namespace hangtime

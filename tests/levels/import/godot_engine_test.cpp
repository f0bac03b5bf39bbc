// Checks the Godot reader against Godot 4 itself, if there is one on the PATH.
#include <cstdlib>
#include <map>
#include <sstream>

#include "support/maps.hpp"

namespace hangtime {
namespace {

bool godot_command_succeeds(const std::string& command) {
  return std::system(command.c_str()) == 0;  // NOLINT(cert-env33-c,concurrency-mt-unsafe)
}

std::string find_godot_4() {
  for (const char* name : {"godot4", "godot"}) {
    if (godot_command_succeeds(fmt::format("{} --version 2>/dev/null | grep -q '^4[.]'", name))) {
      return name;
    }
  }
  return "";
}

// A room keeps only the top of a one-way shape, so any up to `depth` px above counts.
bool room_has(const Level& level, ShapeKind kind, Vec2 point, double depth = 0) {
  const auto covers = [&](const Shape& shape) {
    return shape.kind == kind && shape.box.left <= point.x && point.x <= shape.box.right &&
           shape.top_between(point.x, point.x) <= point.y &&
           point.y <= shape.bottom_between(point.x, point.x) + depth;
  };
  return std::ranges::any_of(level.room.grid.shapes(), covers) ||
         std::ranges::any_of(level.room.triggers.shapes(), covers);
}

bool agrees_with_godot(const Level& level, Vec2 point, const std::string& what) {
  if (room_has(level, ShapeKind::solid, point) != (what == "solid")) {
    return false;
  }
  if (what == "one-way") {
    return room_has(level, ShapeKind::one_way, point, 37);
  }
  // A room's hazards are boxes, which overhang a slanted edge a little.
  return what != "hazard" || room_has(level, ShapeKind::hazard, point);
}

TEST(GodotItself, AgreesWithTheRoomAboutASceneThatItSaved) {
  const std::string godot = find_godot_4();
  if (godot.empty()) {
    ASSERT_EQ(std::getenv("HANGTIME_REQUIRE_GODOT4"), nullptr);  // NOLINT(concurrency-mt-unsafe)
    GTEST_SKIP() << "there is no Godot 4 on the PATH";
  }
  ScratchFolder folder;
  folder.write("project.godot", "config_version=5\n");
  fs::copy(fs::path(HANGTIME_SOURCE_DIR) / "tests/levels/import/godot_scenes.gd", folder.path());
  ASSERT_TRUE(godot_command_succeeds(
      fmt::format("cd '{}' && HOME=$PWD LC_ALL=C.UTF-8 {} --headless --fixed-fps 60 "
                  "--quit-after 20 --script godot_scenes.gd >log.txt 2>&1",
                  folder.path().string(), godot)));
  EXPECT_THAT(folder.read("log.txt"), testing::Not(testing::HasSubstr("ERROR")));
  const Level level = map_level_from(folder / "level.tscn", folder.read("level.tscn"), {}, {});
  std::map<std::string, int> counts;
  std::vector<std::string> wrong;
  std::istringstream lines(folder.read("points.txt"));
  Vec2 point;
  int on_stairs = 0;
  for (std::string what; lines >> point.x >> point.y >> what;) {
    ++counts[what];
    const auto agrees = [&](double aside) {
      return agrees_with_godot(level, point + Vec2{aside, 0} - level.imported->origin, what);
    };
    // A face too steep for a ramp becomes stairs, which are up to 2 px to one side of it.
    on_stairs += agrees(0) ? 0 : 1;
    if (!agrees(0) && !agrees(-2) && !agrees(2)) {
      wrong.push_back(fmt::format("{} at {}, {}", what, point.x, point.y));
    }
  }
  EXPECT_THAT(wrong, testing::IsEmpty());
  EXPECT_LT(on_stairs, 15);
  for (const char* what : {"air", "solid", "one-way", "hazard"}) {
    EXPECT_GT(counts[what], 20) << what;
  }
}

}  // namespace
}  // namespace hangtime

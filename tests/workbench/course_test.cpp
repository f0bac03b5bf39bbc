// Best times.
#include "workbench/play/course.hpp"

#include "support/checks.hpp"
#include "support/scenes.hpp"

namespace hangtime {
namespace {

class CourseTest : public testing::Test {
 protected:
  Course start() {
    return {parse_text_room("P.*....G\n########", ""), {}, Records(folder / "r.json", warnings)};
  }

  void run(Course& course, std::string_view script, const Tuning& tuning = {}) {
    for_each_input(parse_script(script, ""),
                   [&](const Input& input) { course.step(tuning, input, warnings); });
  }

  ScratchFolder folder;
  Warnings warnings;
};

TEST_F(CourseTest, TheClockStartsAtTheFirstInputAndOnlyAFasterRunIsKept) {
  Course course = start();
  run(course, "100\n60 right");
  EXPECT_EQ(course.best(), (Record{32, 1}));
  EXPECT_FALSE(course.finish().value_or(Finish{}).best_before);
  course.open(course.play().level(), {});
  run(course, "1 left\n60 right");
  EXPECT_EQ(course.finish().value_or(Finish{}).best_before, (Record{32, 1}));
  EXPECT_EQ(start().best(), (Record{32, 1})) << "after a new start";
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(CourseTest, ABestTimeBelongsToItsMovementAndItsRoom) {
  Course course = start();
  run(course, "60 right");
  run(course, "1", with_look({.juice = false, .camera_zoom = 2}));
  EXPECT_TRUE(course.best());
  run(course, "1", Tuning({.max_speed = 9}));
  EXPECT_FALSE(course.best());
  course.open(parse_text_room("P.*...G.\n########", ""), {});
  EXPECT_FALSE(course.best());
}

TEST_F(CourseTest, ARunWhoseMovementWasRetunedSetsNone) {
  Course course = start();
  run(course, "9 right", Tuning({.max_speed = 9}));
  run(course, "60 right");
  EXPECT_TRUE(course.finish() && course.is_retuned());
  EXPECT_FALSE(course.best());
  course.step({}, {.pressed = {Button::respawn}}, warnings);
  run(course, "60 right");
  EXPECT_TRUE(course.best());
}

TEST_F(CourseTest, TwoWindowsKeepEachOthersRecords) {
  Course first = start();
  Course second = start();
  run(first, "60 right");
  run(second, "60 right", Tuning({.max_speed = 9}));
  EXPECT_TRUE(start().best());
}

TEST_F(CourseTest, ADamagedFileIsReportedAndKept) {
  folder.write("r.json", R"({"a": {"b": {"steps": -1}}})");
  Course course = start();
  run(course, "60 right");
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("\"steps\": expected"), HasSubstr("r-kept-1.json")));
  EXPECT_THAT(folder.read("r-kept-1.json"), HasSubstr("-1"));
  EXPECT_TRUE(start().best());
}

}  // namespace
}  // namespace hangtime

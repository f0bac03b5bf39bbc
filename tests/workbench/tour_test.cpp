// The tour, played from its start to its export.
#include "support/workbench_fixture.hpp"

namespace hangtime {
namespace {

class TourTest : public WorkbenchTest {
 protected:
  [[nodiscard]] Stage stage() const { return state().tour ? state().tour->stage : Stage::trying; }

  // Plays the script from the start of the room.
  void attempt(const std::string& script) {
    run(command::Restart{});
    for (const ScriptLine& line : parse_script(script, "attempt")) {
      hold(line.held, line.steps);
    }
    frames(1);
  }

  void mend() {
    const Lesson& lesson = lessons()[state().tour ? state().tour->index : 0];
    for (const Edit& edit : edits_between(values(), mended(values(), lesson))) {
      run(command::SetParameter{edit.parameter, edit.value});
    }
  }
};

// In each lesson the very same presses fail, and then succeed once the slider has moved.
TEST_F(TourTest, EachObstacleShowsItsFaultAndItsRemedy) {
  const std::array attempts{"60 right\n30 right jump\n60 right",
                            "220 right",
                            "70 right\n25\n57 left\n25\n90 right",
                            "27 right\n4 right jump\n37 right\n4 right jump\n60 right",
                            "37 right\n25 right jump\n50 right",
                            "24 right\n25 right jump\n7 right\n25 right jump\n11 right\n25 right "
                            "jump\n11 right\n25 right jump\n60 right"};
  run(command::StartTour{});
  for (const char* script : attempts) {
    SCOPED_TRACE(script);
    EXPECT_EQ(stage(), Stage::trying);
    attempt(script);
    EXPECT_FALSE(world().finished);
    EXPECT_EQ(stage(), Stage::mending);
    mend();
    EXPECT_EQ(stage(), Stage::retrying);
    attempt(script);
    EXPECT_EQ(stage(), Stage::done);
    run(command::NextLesson{});
  }
  EXPECT_EQ(stage(), Stage::trying);
  run(command::BeginFileTask{FileTask::save});
  EXPECT_EQ(stage(), Stage::done);
  run(command::LeaveTour{true});
  EXPECT_EQ(document().base().path, folder / "tuning.json");
  EXPECT_EQ(values().buffer_frames, 8);
}

TEST_F(TourTest, LeavesTheUsersNumbersLevelAndUndoAloneEvenThroughAQuit) {
  resumes_tuning = true;
  run(command::OpenBuiltInLevel{"clover-run"});
  set("grav", 0.5);
  run(command::StartTour{});
  set("grav", 0.9);
  run(command::NextLesson{});
  run(command::LeaveTour{});
  EXPECT_EQ(values(), Tuning({.grav = 0.5}));
  EXPECT_TRUE(document().can_undo());
  run(command::StartTour{});
  set("grav", 0.9);
  workbench().close();
  start();
  EXPECT_EQ(values(), Tuning({.grav = 0.5}));
  EXPECT_EQ(level().info.name, "clover-run");
  EXPECT_THAT(document().waiting_drafts(), IsEmpty());
}

TEST_F(TourTest, OpeningSomethingEndsItButABrokenFileDoesNot) {
  run(command::StartTour{});
  open(folder.write("bad.txt", "?"));
  EXPECT_TRUE(state().tour);
  open(folder.write("good.txt", "P\n#"));
  EXPECT_FALSE(state().tour);
  EXPECT_EQ(values(), Tuning{});
}

// Whatever the player settles on in the green, the rooms that follow can be finished.
TEST(LongSearch, EveryTourRoomHasARouteAtTheEndsOfTheGoodValues) {
  for (const bool most : {false, true}) {
    Tuning tuning = bad_feel();
    for (const Lesson& lesson : lessons().first(lessons().size() - 1)) {
      for (const auto& [key, good] : lesson.remedies) {
        if (const Parameter* parameter = find_parameter(key)) {
          set_value(tuning, *parameter, most ? good.max : good.min);
        }
      }
      const Room room =
          room_in_file(source_resources().shipped.assets() / "tour" / lesson.room).room;
      routing::Search search(room, {physics_for(tuning, room.tile_size)});
      while (search.run_slice() && !search.has_route()) {
      }
      EXPECT_TRUE(search.has_route()) << lesson.title << " " << most;
    }
  }
}

}  // namespace
}  // namespace hangtime

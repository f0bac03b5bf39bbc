// When saving asks first, and what it leaves alone.
#include "support/workbench_fixture.hpp"

namespace hangtime {
namespace {

class Saving : public WorkbenchTest {
 protected:
  void begin(FileTask task) { run(command::BeginFileTask{task}); }
  [[nodiscard]] std::string question() const {
    return state().dialogs.question.value_or(ReplaceQuestion{}).warning;
  }
  void append_to(std::string_view name) { folder.write(name, folder.read(name) + "# mine\n"); }

  static constexpr std::string_view kValues = "hangtime-godot/godot4/hangtime_tuning.gd";
  static constexpr std::string_view kBody = "hangtime-godot/godot4/hangtime_body.gd";
};

TEST_F(Saving, AsksBeforeReplacingAStrangersFileButNotItsOwn) {
  folder.write("tuning.json", "precious");
  begin(FileTask::save);
  EXPECT_THAT(question(), HasSubstr("already there"));
  run(command::CloseDialog{});
  EXPECT_EQ(folder.read("tuning.json"), "precious");
  begin(FileTask::save);
  run(command::ConfirmReplace{});
  set("grav", 0.5);
  begin(FileTask::save);
  EXPECT_FALSE(state().dialogs.any_open());
  EXPECT_EQ(folder.read("tuning.json"), document().json());
}

TEST_F(Saving, NeverWritesOverTheLevelBeingPlayed) {
  const fs::path room = folder.write("room.txt", kFlat);
  open(room);
  begin(FileTask::save_as);
  run(command::PickFile{room});
  EXPECT_THAT(last_notice(), HasSubstr("the level is made from this file"));
  EXPECT_TRUE(state().dialogs.request) << "another name can be given";
  EXPECT_EQ(folder.read("room.txt"), kFlat);
}

TEST_F(Saving, CopiesTheTuningAsJson) {
  set("grav", 0.5);
  begin(FileTask::copy);
  EXPECT_THAT(host.clipboard, HasSubstr("\"grav\": 0.5,"));
}

TEST_F(Saving, AReplayIsSavedAndWatchedWithItsOwnNumbers) {
  open(folder.write("room.txt", kFlat));
  hold({Button::right}, 20);
  set("grav", 0.2);
  hold({Button::jump}, 10);
  run(command::TogglePause{});
  const World ending = world();
  begin(FileTask::save_replay);
  run(command::PickFile{folder / "run.json"});

  start();
  open(folder / "run.json");
  frames(40);
  EXPECT_TRUE(world() == ending);
  EXPECT_EQ(values(), Tuning{});
  run(command::UseReplayTuning{});
  EXPECT_EQ(values().grav, 0.2);
  folder.write("room.txt", "P\n#");
  open(folder / "run.json");
  EXPECT_THAT(last_notice(), HasSubstr("the level has changed"));
}

TEST_F(Saving, AnEngineExportAsksAgainIfMoreWasEditedWhileItAsked) {
  begin(FileTask::to_engine);
  run(command::ExportToEngine{});
  append_to(kValues);
  set("grav", 0.5);
  run(command::ExportToEngine{});
  folder.write(kBody, "# all mine");
  run(command::ReplaceEditedFiles{});
  EXPECT_THAT(folder.read(kValues), HasSubstr("# mine"));
  EXPECT_EQ(folder.read(kBody), "# all mine");
  run(command::ReplaceEditedFiles{});
  EXPECT_THAT(folder.read(kValues), HasSubstr("grav := 1800.0"));
}

TEST_F(Saving, AnEngineExportHasAnEditFromTheSameFrame) {
  begin(FileTask::to_engine);
  workbench().commands().issue(command::SetParameter{find_parameter("grav"), 1});
  run(command::ExportToEngine{});
  EXPECT_THAT(folder.read(kValues), HasSubstr("grav := 3600.0"));
}

}  // namespace
}  // namespace hangtime

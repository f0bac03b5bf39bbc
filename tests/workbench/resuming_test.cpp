// What is open again after a restart.
#include "support/workbench_fixture.hpp"

namespace hangtime {
namespace {

class Restarting : public WorkbenchTest {
 protected:
  Restarting() { resumes_tuning = true; }

  void restart() {
    workbench().close();
    start();
  }
};

TEST_F(Restarting, ReopensTheFileThePinnedSideAndOnesOwnLevel) {
  run(command::OpenPreset{"ice"});
  run(command::Pin{});
  set("grav", 0.5);
  run(command::BeginFileTask{FileTask::save});
  open(folder.write("cave.txt", ".P\n##"));
  restart();
  EXPECT_EQ(document().base().path, folder / "tuning.json");
  EXPECT_EQ(values().grav, 0.5);
  EXPECT_EQ(state().shown.other, preset_named("ice"));
  EXPECT_EQ(level().info.path, folder / "cave.txt");
  EXPECT_EQ(last_notice(), "");
  run(command::BeginFileTask{FileTask::save});
  EXPECT_FALSE(state().dialogs.any_open()) << "it is the user's own file";
}

TEST_F(Restarting, UnexportedEditsAreInPlayAndNotOfferedTwice) {
  set("grav", 0.5);
  restart();
  restart();
  EXPECT_EQ(values().grav, 0.5);
  EXPECT_THAT(document().waiting_drafts(), IsEmpty());
}

TEST_F(Restarting, ATuningOnTheCommandLineWinsAndTheEditsAreOffered) {
  set("grav", 0.5);
  resumes_tuning = false;
  restart();
  EXPECT_EQ(values(), Tuning{});
  EXPECT_EQ(document().waiting_drafts().size(), 1U);
}

TEST_F(Restarting, AFileThatChangedMeanwhileIsFollowed) {
  open(folder.write("feel.json", R"({"grav": 0.5})"));
  workbench().close();
  folder.write("feel.json", R"({"grav": 0.7})");
  start();
  EXPECT_EQ(values().grav, 0.7);
  EXPECT_FALSE(document().has_unexported_changes());
}

TEST_F(Restarting, FilesThatAreGoneAreNamedAndTheNumbersStay) {
  open(folder.write("feel.json", R"({"grav": 0.5})"));
  open(folder.write("cave.txt", ".P\n##"));
  workbench().close();
  fs::remove(folder / "feel.json");
  fs::remove(folder / "cave.txt");
  start();
  EXPECT_EQ(values().grav, 0.5);
  EXPECT_THAT(state().notices.shown().front().text, HasSubstr("feel.json can't be opened again"));
  EXPECT_THAT(last_notice(), HasSubstr("cave.txt: can't read it"));
  EXPECT_EQ(state().recent, RecentFiles{});
}

TEST_F(Restarting, RecentFilesAreListedLatestFirst) {
  for (const char* name : {"a.txt", "b.txt", "a.txt"}) {
    open(folder.write(name, "P\n#"));
  }
  open(folder.write("feel.json", "{}"));
  run(command::OpenBuiltInLevel{"clover-run"});
  restart();
  EXPECT_EQ(level().info.name, "clover-run");
  EXPECT_THAT(state().recent.levels, ElementsAre(folder / "a.txt", folder / "b.txt"));
  EXPECT_THAT(state().recent.tunings, ElementsAre(folder / "feel.json"));
}

TEST_F(Restarting, ADamagedSessionIsSaidAndKept) {
  preferences.write("session.json", R"({"open": {"a": {"grav": "x"}}})");
  start();
  EXPECT_THAT(state().notices.shown().front().text, HasSubstr("grav"));
  EXPECT_TRUE(is_file(preferences / "session-kept-1.json"));
}

}  // namespace
}  // namespace hangtime

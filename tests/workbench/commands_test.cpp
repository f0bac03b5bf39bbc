// Commands on the tuning and the play, and the order in which a frame applies them.
#include "support/workbench_fixture.hpp"
#include "workbench/look/move_looks.hpp"

namespace hangtime {
namespace {

TEST_F(WorkbenchTest, ACommandWaitsForTheUpdateAndThenComesBeforeItsStep) {
  workbench().commands().issue(command::SetParameter{find_parameter("accel"), 1});
  EXPECT_EQ(values(), Tuning{});
  hold({Button::right}, 1);
  EXPECT_EQ(world().motor.velocity.x, 1);
}

TEST_F(WorkbenchTest, ACommandThatFailsGetsANoticeAndTheNextStillRuns) {
  workbench().commands().issue(command::OpenPreset{"nonsense"});
  set("grav", 0.5);
  EXPECT_THAT(last_notice(), HasSubstr("nonsense: no such file or preset"));
  EXPECT_EQ(values().grav, 0.5);
}

// A click is applied a frame after it was made, by when what it answers may be gone.
TEST_F(WorkbenchTest, ACommandThatNoLongerAppliesDoesNothing) {
  for (const Command& late : std::vector<Command>{
           command::RestoreDraft{}, command::DiscardDraft{}, command::RestartWithLevelPreset{},
           command::OpenNextLevel{}, command::SetMapChoices{}, command::PlaceInMap{},
           command::ToggleRouteGhost{}, command::SetRouteTarget{}, command::PickFile{"a.json"},
           command::ConfirmReplace{}, command::ChooseAnotherName{}, command::CloseDialog{},
           command::ExportToEngine{}, command::ReplaceEditedFiles{}, command::CopyExportedFile{}}) {
    run(late);
  }
  EXPECT_EQ(last_notice(), "");
  EXPECT_FALSE(state().dialogs.any_open() || state().route_ghost);
  EXPECT_THAT(entries_of(folder.path()), IsEmpty());
}

TEST_F(WorkbenchTest, TheEditsOfADragAreOneEntryOfUndo) {
  set("accel", 1);
  for (const double grav : {0.4, 0.5, 0.6}) {
    workbench().commands().issue(command::SetParameter{find_parameter("grav"), grav});
    workbench().update({.now = now, .is_adjusting = true});
  }
  run(command::Undo{});
  EXPECT_EQ(values(), Tuning({.accel = 1}));
  EXPECT_EQ(last_notice(), "Undo: Gravity 0.35 px/frame²");
}

TEST_F(WorkbenchTest, AnEditIssuedOnTheLastFrameIsKeptAtClosing) {
  workbench().commands().issue(command::SetParameter{find_parameter("grav"), 0.5});
  workbench().close();
  start();
  run(command::RestoreDraft{});
  EXPECT_EQ(values().grav, 0.5);
}

TEST_F(WorkbenchTest, AHeightCanBeSolvedForAJumpThatNeverStopsRising) {
  set("grav", 0);
  run(command::Solve{{.jump_height = 48}});
  EXPECT_NEAR(state().previews.measurements().jump_height.value_or(0), 48, 0.001);
}

TEST_F(WorkbenchTest, EachSideOfABKeepsItsOwnMeasurements) {
  const auto heights = [&] {
    return std::array{state().previews.measurements().jump_height,
                      state().previews.other_measurements().jump_height};
  };
  const auto usual = measure({}).jump_height;
  const auto low = measure({.grav = 1}).jump_height;
  run(command::PressHotkey{Action::swap});
  set("grav", 1);
  EXPECT_THAT(heights(), ElementsAre(low, usual));
  run(command::PressHotkey{Action::swap});
  EXPECT_THAT(heights(), ElementsAre(usual, low));
}

TEST_F(WorkbenchTest, TheFinishLeadsOnAndSetsABestTime) {
  const fs::path room = folder.write("r.txt", "@next playground\nP.G\n###");
  open(room);
  run(command::PressHotkey{Action::next});
  EXPECT_EQ(level().info.title, "r.txt") << "not before the goal";
  hold({Button::right}, 12);
  run(command::PressHotkey{Action::next});
  EXPECT_EQ(level().info.name, "playground");
  start();
  open(room);
  EXPECT_EQ(state().session.course().best(), (Record{10, 0}));
}

TEST(MoveLooks, AreInTheOrderOfTheStates) {
  for (std::size_t index = 0; index < kMoveLooks.size(); ++index) {
    EXPECT_EQ(kMoveLooks[index].state, static_cast<MoveState>(index));
  }
}

}  // namespace
}  // namespace hangtime

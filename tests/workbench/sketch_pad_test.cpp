// Sketching in the workbench: strokes, undo, saving, drafts, and playing from anywhere.
#include "formats/replay_file.hpp"
#include "levels/import/imported_map.hpp"
#include "support/workbench_fixture.hpp"

namespace hangtime {
namespace {

constexpr std::string_view kPadRoom = "..........\n.P.......G\n##########\n";

class SketchPadTest : public WorkbenchTest {
 protected:
  void sketch_on(std::string_view text) {
    open(folder.write("room.txt", text));
    run(command::ToggleSketch{});
  }
  void paint(Brush brush, std::vector<GridCell> path) {
    run(command::ApplyEdit{edit::Stroke{brush, std::move(path)}});
  }
  void save() { run(command::BeginFileTask{FileTask::save_room}); }
  void run_to_the_goal() {
    hold({Button::right}, 100);
    ASSERT_TRUE(world().finished);
  }
  void respawn() { hold({Button::respawn}, 1); }

  [[nodiscard]] const SketchPad& pad() const { return state().sketch_pad; }
  [[nodiscard]] std::string on_disk() const {
    return read_exact_text(folder / "room.txt", kMostRoomBytes);
  }
  [[nodiscard]] bool has_best() const { return state().session.course().best().has_value(); }
};

TEST_F(SketchPadTest, ThePlayerStaysWhereTheyStood) {
  open(folder.write("room.txt", kPadRoom));
  hold({Button::right}, 12);
  frames(30);
  run(command::ToggleSketch{});
  const World stood = world();
  hold({Button::left}, 5);
  EXPECT_EQ(world(), stood) << "time stands still";
  paint(Brush::solid, {{-2, -1}});
  EXPECT_EQ(world().body.feet, (stood.body.feet + Vec2{32, 16}));
  paint(Brush::solid, {{2, 1}, {5, 1}});
  EXPECT_NE(world().body.feet, (stood.body.feet + Vec2{32, 16})) << "pushed out of the wall";
  run(command::UndoSketch{});
  run(command::UndoSketch{});
  run(command::ToggleSketch{});
  EXPECT_EQ(world().body.feet, stood.body.feet);
}

TEST_F(SketchPadTest, LeavingThePadEndsAPause) {
  open(folder.write("room.txt", kPadRoom));
  run(command::TogglePause{});
  run(command::ToggleSketch{});
  paint(Brush::ice, {{3, 0}});
  run(command::ToggleSketch{});
  run_to_the_goal();
}

TEST_F(SketchPadTest, AnUnsavedSketchComesBackAfterATourThatWasSketchedIn) {
  sketch_on(kPadRoom);
  paint(Brush::ice, {{3, 0}});
  const std::string own = level().info.text;
  run(command::StartTour{});
  EXPECT_FALSE(pad().is_on);
  run(command::ToggleSketch{});
  paint(Brush::ice, {{3, 0}});
  run(command::LeaveTour{});
  EXPECT_EQ(level().info.text, own);
  EXPECT_TRUE(pad().is_unsaved());
}

TEST_F(SketchPadTest, AStrokeShowsAtOnceAndIsOneStep) {
  sketch_on(kPadRoom);
  run(command::PreviewEdit{edit::Stroke{Brush::ice, {{3, 0}, {6, 0}}}});
  EXPECT_EQ(level().tiles.at(6, 0), Tile::ice);
  paint(Brush::ice, {{3, 0}, {4, 0}});
  EXPECT_EQ(level().tiles.at(6, 0), Tile::empty);
  paint(Brush::ice, {{3, 0}});
  run(command::UndoSketch{});
  EXPECT_EQ(level().info.text, kPadRoom);
  EXPECT_FALSE(pad().can_undo() || pad().is_unsaved());
  run(command::RedoSketch{});
  EXPECT_EQ(level().tiles.at(4, 0), Tile::ice);
}

TEST_F(SketchPadTest, AStrokePastALimitChangesNothing) {
  sketch_on(kPadRoom);
  const edit::Rectangle berries{Brush::berry, {0, -20}, {20, -1}};
  run(command::PreviewEdit{edit::Stroke{Brush::berry, {{0, 0}}}});
  run(command::PreviewEdit{berries});
  EXPECT_THAT(pad().open->refusal, HasSubstr("too many berries"));
  run(command::ApplyEdit{berries});
  EXPECT_THAT(last_notice(), HasSubstr("too many berries"));
  EXPECT_EQ(level().info.text, kPadRoom);
}

TEST(SketchUndo, ForgetsTheOldestToStayWithinItsMemory) {
  Undo<std::string> undo("1111");
  for (const char* text : {"2222", "3333", "4444"}) {
    undo.note(text);
    undo.keep_within(12, [](const std::string& old) { return old.size(); });
  }
  undo.undo();
  EXPECT_EQ(undo.undo(), "2222");
  EXPECT_FALSE(undo.can_undo());
}

TEST_F(SketchPadTest, CutAndPaste) {
  sketch_on(kPadRoom);
  run(command::SelectCells{CellBox{{8, 1}, {9, 2}}});
  run(command::CopySelection{true});
  run(command::PasteCells{{3, 0}});
  EXPECT_EQ(level().info.text, "....G.....\n.P.##.....\n########..\n");
}

TEST_F(SketchPadTest, TheRouteCheckAnswersAfterEachStroke) {
  open(folder.write("slow.json", kSlowTuning));
  sketch_on(kChimney);
  run(command::PressHotkey{Action::route});
  const auto verdict = [&] {
    while (host.finish_jobs()) {
      frames(1);
    }
    return state().routes.live().answer->verdict;
  };
  EXPECT_EQ(verdict(), routing::Verdict::reachable);
  paint(Brush::solid, {{1, 3}, {2, 3}});
  EXPECT_NE(verdict(), routing::Verdict::reachable);
}

TEST_F(SketchPadTest, SavingKeepsEveryByteThatWasNotEdited) {
  const std::string mark = "\xEF\xBB\xBF";
  sketch_on(mark + "; mine\r\np. \r\n##");
  save();
  EXPECT_EQ(on_disk(), mark + "; mine\r\np. \r\n##");
  paint(Brush::goal, {{1, 0}});
  save();
  EXPECT_EQ(on_disk(), mark + "; mine\r\npG\r\n##");
  EXPECT_FALSE(pad().is_unsaved());
  EXPECT_EQ(level().info.path, folder / "room.txt");
}

TEST_F(SketchPadTest, AShippedLevelIsSavedAsACopy) {
  run(command::OpenBuiltInLevel{std::string(kDefaultLevel)});
  const fs::path shipped = level().info.path;
  run(command::ToggleSketch{});
  paint(Brush::berry, {{0, 0}});
  EXPECT_EQ(level().info.name, "");
  save();
  ASSERT_TRUE(state().dialogs.request);
  EXPECT_EQ(state().dialogs.request->near.filename(), "foxglove-ridge.txt");
  run(command::PickFile{shipped});
  EXPECT_THAT(last_notice(), HasSubstr("never overwritten"));
  run(command::PickFile{folder / "room.txt"});
  EXPECT_EQ(on_disk(), level().info.text);
}

TEST_F(SketchPadTest, AChangeOnDiskIsReloadedOrAskedAbout) {
  sketch_on(kPadRoom);
  const std::string theirs = "; theirs\n" + std::string(kPadRoom);
  folder.write("room.txt", theirs);
  frames(60);
  paint(Brush::ice, {{0, 0}});
  EXPECT_THAT(level().info.text, testing::StartsWith("; theirs\nI"));
  folder.write("room.txt", theirs + "; more\n");
  frames(60);
  save();
  ASSERT_TRUE(state().dialogs.question);
  EXPECT_THAT(on_disk(), HasSubstr("; more"));
  run(command::ConfirmReplace{});
  EXPECT_THAT(on_disk(), testing::StartsWith("; theirs\nI"));
}

TEST_F(SketchPadTest, AnUnsavedSketchSurvivesACrashAndAnotherLevel) {
  sketch_on(kPadRoom);
  paint(Brush::ice, {{0, 0}});
  const std::string text = level().info.text;
  frames(40);
  start();
  EXPECT_EQ(level().info.text, text);
  EXPECT_TRUE(pad().is_unsaved());
  EXPECT_THAT(pad().drafts.waiting(), IsEmpty());
  run(command::NewSketch{});
  EXPECT_EQ(pad().drafts.waiting().size(), 1U);
  start();
  run(command::RestoreSketch{});
  save();
  EXPECT_EQ(on_disk(), text);
  EXPECT_THAT(entries_of(preferences / "unexported"), IsEmpty());
}

TEST_F(SketchPadTest, ASketchThatCanHaveNoDraftIsNotLostWithoutAWarning) {
  preferences.write("unexported", "a file, where the folder should be");
  sketch_on(kPadRoom);
  paint(Brush::ice, {{0, 0}});
  run(command::OpenBuiltInLevel{std::string(kDefaultLevel)});
  EXPECT_THAT(last_notice(), HasSubstr("Save your sketch first"));
  EXPECT_EQ(level().tiles.at(0, 0), Tile::ice);
}

TEST_F(SketchPadTest, ASketchTravelsInALink) {
  run(command::OpenBuiltInLevel{std::string(kDefaultLevel)});
  run(command::ToggleSketch{});
  paint(Brush::ice, {{-1, 0}});
  const std::string text = level().info.text;
  run(command::BeginFileTask{FileTask::copy_link});
  run(command::NewSketch{});
  run(command::DiscardSketch{});
  run(command::OpenText{host.clipboard});
  EXPECT_EQ(level().info.text, text);
}

TEST_F(SketchPadTest, ATiledMapIsSavedWithItsPictureOrDownloaded) {
  sketch_on(kPadRoom);
  const std::string room = state().session.course().room_fingerprint();
  FakeBrowser browser;
  host.page = &browser;
  save();
  run(command::BeginFileTask{FileTask::save_tiled_map});
  host.page = nullptr;
  EXPECT_EQ(browser.downloads["room.txt"], kPadRoom);
  run(command::BeginFileTask{FileTask::save_tiled_map});
  run(command::PickFile{state().dialogs.request->near});
  ASSERT_THAT(last_notice(), HasSubstr("Saved the Tiled map"));
  EXPECT_EQ(browser.downloads["room.zip/room.tmx"], folder.read("room.tmx"));
  open(folder / "room.tmx");
  EXPECT_EQ(state().session.course().room_fingerprint(), room);
  EXPECT_THAT(level().imported->notes, IsEmpty());
  run(command::ToggleSketch{});
  EXPECT_FALSE(pad().is_on);
}

TEST_F(SketchPadTest, OnlyASavedRoomSetsBestTimes) {
  sketch_on(kPadRoom);
  paint(Brush::berry, {{0, 0}});
  run(command::ToggleSketch{});
  run_to_the_goal();
  EXPECT_FALSE(has_best());
  save();
  respawn();
  run_to_the_goal();
  EXPECT_TRUE(has_best());
}

TEST_F(SketchPadTest, APlayerLeftBesideTheGoalSetsNoBestTime) {
  sketch_on("......P...\n.........G\n##########\n");
  run(command::ToggleSketch{});
  frames(30);
  run(command::ToggleSketch{});
  paint(Brush::spawn, {{0, 1}});
  save();
  run(command::ToggleSketch{});
  run_to_the_goal();
  EXPECT_FALSE(has_best());
}

TEST_F(SketchPadTest, PlayFromHereReturnsThereAndSetsNoBestTime) {
  open(folder.write("room.txt", kPadRoom));
  run(command::PlayFrom{{100, 35}});
  const Vec2 here{100, 32};
  EXPECT_EQ(state().session.chosen_start(), here);
  hold({Button::left}, 10);
  respawn();
  EXPECT_EQ(world().body.feet, here);
  run_to_the_goal();
  EXPECT_FALSE(has_best());

  const Replay replay = replay_of(played().history(), level());
  const World end = world();
  respawn();
  EXPECT_EQ(world().body.feet, here);
  run(command::PlayFromStart{});
  EXPECT_EQ(world().body.feet, level().room.spawn);
  run_to_the_goal();
  EXPECT_TRUE(has_best());

  open(folder.write("run.json", replay_json(folder / "run.json", replay)));
  frames(200);
  EXPECT_EQ(world().body, end.body);
  EXPECT_EQ(world().run_steps, end.run_steps);
}

TEST_F(SketchPadTest, TheChosenStartMovesWithTheRoom) {
  sketch_on(kPadRoom);
  run(command::PlayFrom{{100, 32}});
  run(command::ToggleSketch{});
  paint(Brush::solid, {{-1, 2}});
  run(command::Restart{});
  EXPECT_EQ(world().body.feet, (Vec2{116, 32}));
}

}  // namespace
}  // namespace hangtime

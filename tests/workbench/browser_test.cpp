#include "levels/import/imported_map.hpp"
#include "support/workbench_fixture.hpp"

namespace hangtime {
namespace {

void copy_course_to(const fs::path& folder, std::initializer_list<std::string_view> names) {
  fs::create_directories(folder);
  for (const std::string_view name : names) {
    fs::copy(fs::path(HANGTIME_SOURCE_DIR "/tests/fixtures/tiled") / name, folder / name);
  }
}

class Dropping : public WorkbenchTest {};

TEST_F(Dropping, AFolderOpensItsOneLevelAndItsOneTuningAndSkipsTheRest) {
  copy_course_to(folder / "game/maps", {"course.tmx", "tiles.tsx", "things.tsx", "lava.tx"});
  folder.write("game/README.txt", "Read me!");
  folder.write("game/package.json", R"({"name": "game", "version": "1.0"})");
  folder.write("game/feel.json", R"({"grav": 0.5})");
  run(command::OpenFiles{{folder / "game"}});
  EXPECT_EQ(level().info.title, "course.tmx");
  EXPECT_EQ(values().grav, 0.5);
}

TEST_F(Dropping, AmongSeveralLevelsTheUserPicks) {
  run(command::OpenFiles{{folder.write("a.txt", "P\n#"), folder.write("b.txt", ".P\n##")}});
  EXPECT_THAT(state().dialogs.choices, ElementsAre(folder / "a.txt", folder / "b.txt"));
  run(command::PickFile{folder / "b.txt"});
  EXPECT_EQ(level().info.title, "b.txt");
  EXPECT_FALSE(state().dialogs.any_open());
}

TEST_F(Dropping, NothingToOpenIsSaid) {
  run(command::OpenFiles{{folder.write("a.wav", "x"), folder.write("b.txt", "Hello!")}});
  EXPECT_THAT(last_notice(), HasSubstr("no level, tuning or replay among 2 dropped files"));
  open(folder.write("pack.ZIP", "PK"));
  EXPECT_THAT(last_notice(), HasSubstr("Unpack it"));
}

TEST_F(Dropping, ATilesetThatLostItsFolderIsFoundBesideTheMapAndThatIsSaid) {
  folder.write(
      "art.tsx",
      R"(<tileset name="art" tilewidth="16" tileheight="16" tilecount="1"><tile id="0"/></tileset>)");
  open(folder.write(
      "map.tmx",
      R"(<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">
    <tileset firstgid="1" source="../sets/art.tsx"/>
    <layer name="solid" width="1" height="1"><data encoding="csv">1</data></layer></map>)"));
  ASSERT_NE(level().imported, nullptr) << last_notice();
  EXPECT_THAT(level().imported->notes,
              testing::Contains(HasSubstr("art.tsx beside the map is used")));
}

class InBrowser : public WorkbenchTest {
 protected:
  InBrowser() { host.page = &page; }

  void reload() {
    workbench().close();
    const std::string kept = page.kept;
    start();
    run(command::ResumeTab{kept});
  }

  FakeBrowser page;
};

TEST_F(InBrowser, AProjectsChoicesAreADownload) {
  copy_course_to(folder / "game", {"course.tmx", "tiles.tsx", "things.tsx", "lava.tx"});
  run(command::OpenFiles{{folder / "game"}});
  run(command::SetMapChoices{{.roles = {{"Decor", Role::ladder}}}});
  run(command::SaveMapChoices{});
  EXPECT_THAT(page.downloads["hangtime-choices.json"], HasSubstr(R"("Decor": "ladder")"));
  EXPECT_THAT(last_notice(), HasSubstr("the folder that has course.tmx"));
  EXPECT_FALSE(is_file(folder / "game/hangtime-choices.json"));
}

TEST_F(InBrowser, EveryExportIsADownloadAndNothingIsWritten) {
  set("grav", 0.5);
  run(command::BeginFileTask{FileTask::save});
  run(command::BeginFileTask{FileTask::save_as});
  run(command::PickFile{"floaty"});
  run(command::OpenBuiltInLevel{"clover-run"});
  run(command::BeginFileTask{FileTask::save_replay});
  run(command::BeginFileTask{FileTask::to_engine});
  run(command::ExportToEngine{});
  EXPECT_EQ(page.downloads["tuning.json"], document().json());
  EXPECT_EQ(page.downloads["floaty.json"], document().json());
  EXPECT_THAT(page.downloads["replay.json"], HasSubstr(R"("level": "clover-run")"));
  EXPECT_THAT(page.downloads["hangtime-godot.zip/godot4/hangtime_tuning.gd"], HasSubstr("grav"));
  EXPECT_THAT(entries_of(folder.path()), IsEmpty());
}

TEST_F(InBrowser, OpenUsesTheBrowsersPicker) {
  run(command::BeginFileTask{FileTask::open});
  EXPECT_EQ(page.pickers_shown, 1);
  EXPECT_FALSE(state().dialogs.any_open());
}

TEST_F(InBrowser, AReloadGoesOnWithBothSidesAndLeavesNoSecondCopyOfTheEdits) {
  open(folder.write("gap.txt", "P..G\n####"));
  run(command::OpenPreset{"ice"});
  run(command::Pin{});
  set("grav", 0.5);
  run(command::BeginFileTask{FileTask::save});
  fs::remove(folder / "gap.txt");
  reload();
  reload();
  EXPECT_EQ(values().grav, 0.5);
  EXPECT_EQ(document().base().title, "ice");
  EXPECT_TRUE(document().is_pinned());
  EXPECT_EQ(level().info.title, "gap.txt");
  EXPECT_THAT(document().waiting_drafts(), IsEmpty());

  workbench().close();
  start();  // as a new tab
  EXPECT_EQ(document().waiting_drafts().size(), 1U);
}

TEST_F(InBrowser, AllMissingTilesetsAreNamedAndCanBeBroughtAfterwards) {
  copy_course_to(folder / "first", {"course.tmx"});
  run(command::OpenFiles{{folder / "first/course.tmx"}});
  EXPECT_THAT(last_notice(), testing::AllOf(HasSubstr("tiles.tsx"), HasSubstr("things.tsx")));
  copy_course_to(folder / "later", {"tiles.tsx", "things.tsx", "lava.tx"});
  run(command::OpenFiles{entries_of(folder / "later")});
  ASSERT_EQ(level().info.title, "course.tmx");
  EXPECT_THAT(level().imported->notes,
              testing::Contains(testing::AllOf(HasSubstr("tiles.png"), HasSubstr("sky.png"))));
}

}  // namespace
}  // namespace hangtime

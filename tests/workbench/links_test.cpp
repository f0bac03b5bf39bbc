#include "formats/replay_file.hpp"
#include "support/workbench_fixture.hpp"

namespace hangtime {
namespace {

class Links : public WorkbenchTest {
 protected:
  std::string copied() {
    run(command::BeginFileTask{FileTask::copy_link});
    return host.clipboard;
  }
  void paste(const std::string& text) {
    host.clipboard = text;
    run(command::BeginFileTask{FileTask::paste});
  }
  // As on another computer.
  void start_afresh() {
    start();
    for (const fs::path& path : entries_of(preferences.path())) {
      fs::remove_all(path);
    }
    start();
  }
};

TEST_F(Links, ATeammateGetsBothSidesAndTheLevel) {
  host.site = "https://example.org/play/";
  run(command::OpenPreset{"polished"});
  run(command::OpenBuiltInLevel{"clover-run"});
  run(command::Pin{});
  set("grav", 0.5);
  run(command::SwapSides{});
  const Tuning a = *document().other_values();
  const std::string link = copied();
  EXPECT_THAT(link, testing::StartsWith("https://example.org/play/#link="));

  start_afresh();
  paste(link);
  ASSERT_TRUE(document().is_on_b());
  EXPECT_EQ(values(), preset_named("polished"));
  EXPECT_EQ(*document().other_values(), a);
  EXPECT_EQ(level().info.name, "clover-run");
  EXPECT_EQ(document().base().title, "polished (link)");
  EXPECT_EQ(copied(), link);
}

TEST_F(Links, ARoomTravelsWholeAndItsReplayNeedsNoFile) {
  open(folder.write("gap.txt", "P..G\n####"));
  const std::string link = copied();
  fs::remove(folder / "gap.txt");
  start_afresh();
  paste(link);
  EXPECT_EQ(level().info.text, "P..G\n####");
  EXPECT_EQ(level().info.title, "gap.txt");

  hold({Button::right}, 10);
  const Vec2 feet = world().body.feet;
  const std::string replay = replay_json("replay.json", replay_of(played().history(), level()));
  start_afresh();
  paste(replay);
  frames(60);
  EXPECT_EQ(world().body.feet, feet);
}

TEST_F(Links, TheSendersFoldersStayPrivate) {
  open(folder.write("mine.json", R"({"grav": 0.5})"));
  Warnings warnings;
  EXPECT_EQ(parse_link(copied(), warnings).tunings.a.based_on, "mine.json");
}

TEST_F(Links, AMapIsLeftOutAndTheSenderIsTold) {
  open(HANGTIME_SOURCE_DIR "/tests/fixtures/tiled/course.tmx");
  const std::string link = copied();
  EXPECT_THAT(last_notice(), HasSubstr("can't hold an imported level"));
  run(command::OpenBuiltInLevel{"clover-run"});
  paste(link);
  EXPECT_EQ(level().info.name, "clover-run");
}

TEST_F(Links, TheVisitorsEditsOnBothSidesAreKeptAndNoFileIsTouched) {
  set("grav", 0.9);
  const std::string link = copied();
  start_afresh();
  open(folder.write("tuning.json", R"({"grav": 0.2})"));
  set("grav", 0.3);
  run(command::Pin{});
  set("grav", 0.4);

  paste(link);
  EXPECT_EQ(values().grav, 0.9);
  EXPECT_EQ(document().waiting_drafts().size(), 2U);
  run(command::BeginFileTask{FileTask::save});
  EXPECT_EQ(folder.read("tuning.json"), R"({"grav": 0.2})");
  EXPECT_TRUE(state().dialogs.question);
  run(command::Undo{});
  ASSERT_TRUE(document().is_pinned());
  EXPECT_EQ(values().grav, 0.4);
  EXPECT_EQ(document().other_values()->grav, 0.3);
}

TEST_F(Links, ABadLinkChangesNothing) {
  Link link{{}, "no-such-level"};
  link.tunings.a.values.grav = 0.9;
  for (const std::string& text : {link_fragment(link), link_fragment(link).substr(0, 40),
                                  std::string("hello"), std::string(R"({"name": "npm"})")}) {
    paste(text);
    EXPECT_EQ(values(), Tuning{}) << text;
    EXPECT_EQ(state().notices.shown().back().tone, Tone::error) << text;
  }
}

TEST_F(Links, PastedJsonOpensAsATuningWithNoFile) {
  paste("\xEF\xBB\xBF{\"grav\": 0.5, \"notes\": \"see #link=\"}\r\n");
  EXPECT_EQ(values().grav, 0.5);
  EXPECT_EQ(document().base().path, "");
}

}  // namespace
}  // namespace hangtime

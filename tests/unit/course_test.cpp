// Best times, settings and the other files that the game keeps.
#include "game/course.hpp"

#include "app/user_files.hpp"
#include "io/reports.hpp"
#include "support/checks.hpp"
#include "support/sdl_events.hpp"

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
  run(course, "1", {.juice = false, .camera_zoom = 2});
  EXPECT_TRUE(course.best());
  run(course, "1", {.max_speed = 9});
  EXPECT_FALSE(course.best());
  course.open(parse_text_room("P.*...G.\n########", ""), {});
  EXPECT_FALSE(course.best());
}

TEST_F(CourseTest, ARunWhoseMovementWasRetunedSetsNone) {
  Course course = start();
  run(course, "9 right", {.max_speed = 9});
  run(course, "60 right");
  EXPECT_TRUE(course.finish() && course.is_retuned());
  EXPECT_FALSE(course.best());
  course.step({}, {.respawn = true}, warnings);
  run(course, "60 right");
  EXPECT_TRUE(course.best());
}

TEST_F(CourseTest, TwoWindowsKeepEachOthersRecords) {
  Course first = start();
  Course second = start();
  run(first, "60 right");
  run(second, "60 right", {.max_speed = 9});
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

// Saved records are found by these, so they may never change.
TEST(Fingerprint, IsTheSameInEveryVersion) {
  EXPECT_EQ(fingerprint(Tuning{}), "cbf29ce484222325");
  EXPECT_EQ(fingerprint(Tuning{.grav = 0.5, .air_jumps = 1}), "39e6a30d7afa47a7");
  EXPECT_EQ(fingerprint(room_of("@platform A up 1\nP*H/AOS<C^G\n##I=")), "42c9fd7d5e3d1486");
}

class UserFilesTest : public testing::Test {
 protected:
  UserFiles start() { return {folder.path(), shipped_bindings(), std::nullopt, warnings}; }

  ScratchFolder folder;
  Warnings warnings;
};

TEST_F(UserFilesTest, SettingsAndAnyRebindingComeBack) {
  const Settings settings{0.25, true, true, false, "playground"};
  Bindings bindings = shipped_bindings();
  bindings.dead_zone = 0.4;
  EXPECT_THAT(bind_control(bindings, Action::dash, SDL_SCANCODE_W),
              ElementsAre(Action::up, Action::jump));
  EXPECT_THAT(bind_control(bindings, Action::up, SDL_SCANCODE_SPACE), IsEmpty());
  bind_control(bindings, Action::jump, PadControl{.axis = SDL_CONTROLLER_AXIS_TRIGGERRIGHT});
  unbind_control(bindings, Action::panel, SDL_SCANCODE_TAB);
  start().keep(settings, bindings, warnings);
  EXPECT_EQ(start().settings(), settings);
  EXPECT_TRUE(start().bindings() == bindings);
  start().keep({}, shipped_bindings(), warnings);
  EXPECT_THAT(warnings, IsEmpty());
  EXPECT_THAT(entries_of(folder.path()),
              ElementsAre(folder / ".lock", folder / "bindings.json", folder / "settings.json"));
}

TEST_F(UserFilesTest, AHandWrittenFileIsReadAndKeptBeforeItIsReplaced) {
  const std::string text = "\xEF\xBB\xBF// mine\r\n{\" Volume\": \"0.5\", \"MUTED\": 1}";
  folder.write("settings.json", text);
  UserFiles files = start();
  EXPECT_EQ(files.settings(), (Settings{0.5, true, false, true, ""}));
  files.keep(files.settings(), files.bindings(), warnings);
  EXPECT_THAT(warnings, IsEmpty()) << "nothing changed, so nothing is written";
  files.keep({}, files.bindings(), warnings);
  EXPECT_THAT(folder.read("settings-kept-1.json"), HasSubstr("// mine"));
}

TEST_F(UserFilesTest, EachFaultIsNamedAndLeavesTheDefaults) {
  for (const auto& [text, message] : {std::pair{R"({"volume": 70})", "a number from 0 to 1"},
                                      {R"({"muted": "yes"})", "expected true or false"},
                                      {R"({"version": 2})", "newer Hangtime"}}) {
    folder.write("settings.json", text);
    EXPECT_EQ(start().settings(), Settings{});
    EXPECT_THAT(warnings.back(), HasSubstr(message));
  }
}

TEST_F(UserFilesTest, BindingsFromTheCommandLineLeaveTheUsersOwnAlone) {
  UserFiles(folder.path(), shipped_bindings(), Bindings{}, warnings)
      .keep({}, shipped_bindings(), warnings);
  EXPECT_THAT(entries_of(folder.path()), IsEmpty());
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("until you quit")));
}

TEST(ReleasedFiles, PreferencesOpenWhole) {
  const fs::path folder = HANGTIME_SOURCE_DIR "/tests/fixtures/released";
  Warnings warnings;
  EXPECT_EQ(read_settings(folder / "settings-1.json", warnings), (Settings{.volume = 0.35,
                                                                           .muted = true,
                                                                           .fullscreen = true,
                                                                           .show_aids = false,
                                                                           .level = "clover-run"}));
  EXPECT_EQ(
      Records(folder / "records-1.json", warnings).best("b90b21a2433a8c72", "214d5c2c8dca39ac"),
      (Record{932, 8}));
  EXPECT_THAT(warnings, IsEmpty());
}

TEST(ReleasedFiles, SettingsAreRewrittenWithNoCopyKept) {
  ScratchFolder folder;
  const fs::path path = folder / "settings.json";
  fs::copy_file(HANGTIME_SOURCE_DIR "/tests/fixtures/released/settings-1.json", path);
  Warnings warnings;
  Settings settings = read_settings(path, warnings);
  for (const Units units : {Units{UnitSystem::metres_second, 100}, Units{}}) {
    settings.units = units;
    settings.show_arcs = !settings.show_arcs;
    save_settings(path, read_settings(path, warnings), settings, warnings);
    EXPECT_EQ(read_settings(path, warnings), settings);
  }
  EXPECT_THAT(warnings, IsEmpty());
}

// The row is what the release that wrote the file printed.
TEST(ReleasedFiles, OpenWholeAndPlayTheSame) {
  const fs::path folder = HANGTIME_SOURCE_DIR "/tests/fixtures/released";
  Warnings warnings;
  const Trace trace = play_script(shipped_in_source().open_level("").room, recorded_route(),
                                  read_tuning(folder / "tuning-1.json", warnings).values);
  EXPECT_EQ(trace_row(199, trace[199]), "199,733.8,220.1,3.5,2.6999999999999997,0,\n");
  EXPECT_TRUE(read_bindings(folder / "bindings-1.json", shipped_bindings(), warnings) ==
              shipped_bindings());
  EXPECT_THAT(warnings, IsEmpty());
}

}  // namespace
}  // namespace hangtime

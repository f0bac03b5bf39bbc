// The settings, bindings and records that the game keeps, and those that a release wrote.
#include "formats/records.hpp"
#include "support/checks.hpp"
#include "support/user_files.hpp"

namespace hangtime {
namespace {

// Saved records are found by these, so they may never change.
TEST(Fingerprint, IsTheSameInEveryVersion) {
  EXPECT_EQ(fingerprint(Tuning{}), "cbf29ce484222325");
  EXPECT_EQ(fingerprint(Tuning({.grav = 0.5, .air_jumps = 1})), "39e6a30d7afa47a7");
  EXPECT_EQ(fingerprint(room_of("@platform A up 1\nP*H/AOS<C^G\n##I=")), "42c9fd7d5e3d1486");
}

TEST(Fingerprint, TellsCreaturesAndSlopingCeilingsApart) {
  const auto print = [](double under_tilt, int frames) {
    Shape ceiling{ShapeKind::solid, {0, 0, 16, 16}};
    ceiling.under_tilt = under_tilt;
    const Mover creature{{ShapeKind::hazard, {0, 32, 12, 42}}, {16, 0}, frames};
    return fingerprint(make_room({0, 0, 64, 64}, 16, {}, std::array{ceiling}, {}, {creature}));
  };
  EXPECT_NE(print(0, 30), print(16, 30));
  EXPECT_NE(print(0, 30), print(0, 40));
}

class UserFilesTest : public testing::Test {
 protected:
  UserFiles start() { return {folder.path(), warnings}; }

  ScratchFolder folder;
  Warnings warnings;
};

TEST_F(UserFilesTest, SettingsAndAnyRebindingComeBack) {
  Settings settings{0.25, true, true, false, "playground"};
  settings.last_direction_wins = true;
  Bindings bindings = shipped_bindings();
  bindings.dead_zone = 0.4;
  EXPECT_THAT(bind_control(bindings, action_of(Button::dash), SDL_SCANCODE_W),
              ElementsAre(action_of(Button::up), action_of(Button::jump)));
  EXPECT_THAT(bind_control(bindings, action_of(Button::up), SDL_SCANCODE_SPACE), IsEmpty());
  bind_control(bindings, action_of(Button::jump),
               PadControl{.axis = SDL_CONTROLLER_AXIS_TRIGGERRIGHT});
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
  BindingsStore(folder.path(), shipped_bindings(), Bindings{}, warnings)
      .save_changes(shipped_bindings(), warnings);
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

TEST(ReleasedFiles, ABestTimeOutlivesAChangeToItsPreset) {
  ScratchFolder folder;
  const fs::path path = folder / "records.json";
  fs::copy_file(HANGTIME_SOURCE_DIR "/tests/fixtures/released/records-1.json", path);
  Warnings warnings;
  Records(path, warnings)
      .add("b90b21a2433a8c72", fingerprint(preset_named("forgiving")), {2000, 1}, warnings);
  EXPECT_EQ(Records(path, warnings).best("b90b21a2433a8c72", "214d5c2c8dca39ac"), (Record{932, 8}));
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
  const Trace trace = play_script(shipped_level("").room, recorded_route(),
                                  read_tuning(folder / "tuning-1.json", warnings).values);
  EXPECT_EQ(trace_row(199, trace[199]), "199,733.8,220.1,3.5,2.6999999999999997,0,\n");
  EXPECT_TRUE(read_bindings(folder / "bindings-1.json", shipped_bindings(), warnings) ==
              shipped_bindings());
  EXPECT_THAT(warnings, IsEmpty());
}

}  // namespace
}  // namespace hangtime

#include <random>

#include "base/limits.hpp"
#include "formats/records.hpp"
#include "formats/replay_file.hpp"
#include "levels/loading/map_choices.hpp"
#include "support/checks.hpp"
#include "support/sessions.hpp"

namespace hangtime {
namespace {

// With a stick, presses too brief to be held, respawns, rests and edits.
Session played_at_random(int steps) {
  Tuning tuning = with_every_move();
  Session session = session_in(shipped_level("playground"), tuning);
  std::mt19937 chance(3);
  const auto one_in = [&](unsigned count) { return chance() % count == 0; };
  Warnings warnings;
  Input input;
  for (int frame = 0; frame < steps; ++frame) {
    input.dir = one_in(20) ? static_cast<double>(chance() % 65535) / 32767 - 1 : input.dir;
    input.pressed.set(Button::jump, one_in(30));
    input.held.set(Button::jump, input.pressed.has(Button::jump) ||
                                     (input.held.has(Button::jump) && !one_in(10)));
    input.held.set(Button::up, one_in(40));
    input.pressed.set(Button::up, input.held.has(Button::up));
    input.held.set(Button::down, one_in(40));
    input.pressed.set(Button::dash, one_in(90));
    input.pressed.set(Button::respawn, one_in(1500));
    input.held.set(Button::sprint, frame % 200 > 120);
    input.held.set(Button::grab, frame % 70 > 40);
    tuning.grav = one_in(100) ? 0.2 + static_cast<double>(chance() % 100) / 333 : tuning.grav;
    tuning.dash_eight_way = tuning.dash_eight_way != one_in(400);
    session.step(tuning, frame % 1000 > 850 ? Input{} : input, nullptr, warnings);
  }
  return session;
}

Replay saved_and_read(const Session& session) {
  const Replay replay = replay_of(session.play().history(), session.play().level());
  Warnings warnings;
  Replay read = parse_replay("r.json", replay_json("r.json", replay), warnings);
  EXPECT_TRUE(read == replay);
  EXPECT_THAT(warnings, IsEmpty());
  return read;
}

void watch_to_the_end(Session& viewer) {
  Warnings warnings;
  while (viewer.tick()) {
    viewer.step(Tuning({.grav = 5}), {.dir = -1}, nullptr, warnings);  // neither of these counts
  }
}

// Returns how many steps were compared, from the last one back.
std::size_t expect_same_ending(const History& watched, const History& played) {
  auto original = played.rbegin();
  for (auto step = watched.rbegin(); step + 1 != watched.rend(); ++step, ++original) {
    if (trace_row(0, step->world, true) != trace_row(0, original->world, true)) {
      ADD_FAILURE() << "differs at frame " << step->frame;
      break;
    }
  }
  return static_cast<std::size_t>(original - played.rbegin());
}

TEST(Replay, GivesTheIdenticalTrace) {
  const Session player = played_at_random(3000);
  const Replay replay = saved_and_read(player);
  EXPECT_FALSE(replay.start);
  Session viewer = session_in(kFlat);
  viewer.watch(replay, level_of(replay, source_resources().levels));
  watch_to_the_end(viewer);
  EXPECT_EQ(expect_same_ending(viewer.play().history(), player.play().history()), 3000U);

  viewer.seek(1234);
  viewer.set_paused(false);
  watch_to_the_end(viewer);
  EXPECT_EQ(expect_same_ending(viewer.play().history(), player.play().history()), 3000U);
  viewer.set_paused(false);
  EXPECT_EQ(viewer.play().present().frame, 0) << "it plays again";
}

TEST(Replay, OfALongerSessionStartsFromARest) {
  const Session player = played_at_random(18'500);
  const Replay replay = saved_and_read(player);
  EXPECT_TRUE(replay.start);
  Session viewer = session_in(kFlat);
  viewer.watch(replay, player.play().level());
  watch_to_the_end(viewer);
  EXPECT_GT(expect_same_ending(viewer.play().history(), player.play().history()), 17'000U);
  EXPECT_EQ(viewer.play().world().run_steps, player.play().world().run_steps);
}

TEST(Replay, MovesWithItsLevelAndSaysWhenThatHasChanged) {
  ScratchFolder folder;
  fs::create_directory(folder / "old");
  Session player = session_in(room_in_file(folder.write("old/room.txt", "P.\n##")));
  feed(player, "3 right");
  const std::string text =
      replay_json(folder / "old/r.json", replay_of(player.play().history(), player.play().level()));
  fs::rename(folder / "old", folder / "new");

  Warnings warnings;
  const Replay replay = parse_replay(folder / "new/r.json", text, warnings);
  const auto check = [&] {
    check_level(replay, level_of(replay, LevelLibrary({})), "r.json", warnings);
  };
  folder.write("new/room.txt", "@title Only words\r\nP.\r\n##\r\n");
  check();
  EXPECT_THAT(warnings, IsEmpty());
  folder.write("new/room.txt", "P#\n##");
  check();
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("r.json: the level has changed")));
  fs::remove(folder / "new/room.txt");
  EXPECT_THAT(error_from(check), HasSubstr("can't open the replay's level"));
}

TEST(ReleasedFiles, AReplayPlaysTheSame) {
  const fs::path path = HANGTIME_SOURCE_DIR "/tests/fixtures/released/replay-1.json";
  Warnings warnings;
  const Replay replay = parse_replay(path, read_text(path, kMostReplayBytes), warnings);
  const Level level = level_of(replay, LevelLibrary({}));
  check_level(replay, level, "replay-1.json", warnings);
  EXPECT_THAT(warnings, IsEmpty());
  Session viewer = session_in(kFlat);
  viewer.watch(replay, level);
  watch_to_the_end(viewer);
  EXPECT_EQ(trace_row(239, viewer.play().history()[239].world), "239,348.85,48,3.5,0,1,goal\n");
}

struct ReleasedMapReplay {
  Replay replay;
  Level level;
  Warnings warnings;
};

ReleasedMapReplay released_map_replay(std::string_view name) {
  const fs::path path = fs::path(HANGTIME_SOURCE_DIR "/tests/fixtures/released") / name;
  Warnings warnings;
  const Replay replay = parse_replay(path, read_text(path, kMostReplayBytes), warnings);
  const Level level = level_of(replay, LevelLibrary({}));
  check_level(replay, level, name, warnings);
  return {replay, level, warnings};
}

TEST(ReleasedFiles, AReplayOfAMapPlaysWithoutItsNewPickupsAndGuessedGoal) {
  const auto [replay, level, warnings] = released_map_replay("replay-map-coins-1.json");
  EXPECT_THAT(warnings, IsEmpty());
  EXPECT_EQ(fingerprint(level.room), replay.level_fingerprint);
  const Level today = read_map_level(replay.level_file, *replay.level_choices);
  EXPECT_EQ(today.room.berry_count, 2);
  EXPECT_TRUE(today.imported->goal_is_a_guess);
}

TEST(ReleasedFiles, AReplayOfAMapThatIsNowReadDifferentlySaysWhatIsNew) {
  auto [replay, level, warnings] = released_map_replay("replay-map-lift-1.json");
  EXPECT_THAT(warnings, ElementsAre(testing::AllOf(HasSubstr("from an earlier release"),
                                                   HasSubstr("1 moving part"))));
  replay.level_rules = kImportRules;
  warnings.clear();
  check_level(replay, level, "new.json", warnings);
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("new.json: the level has changed since")));
}

TEST(Replay, ABadOneNamesItsFault) {
  for (const auto& [steps, message] :
       {std::pair{R"([{}, {"dir": 2}])", R"(step entry 2: key "dir": expected a number from -1)"},
        {R"([{"frames": 1.5}])", "expected a whole number"},
        {R"([{"held": ["dash"]}])", "expected up, down, jump, sprint or grab"},
        {R"([{"hold": ["up"]}])", R"(unknown key "hold")"},
        {R"([{"set": {"gravity": 1}}])", R"(expected "grav")"},
        {R"([{"set": {"grav": -1}}])", "expected a number from 0"},
        {R"([{"frames": 216000}, {}])", "the limit is 216000 steps"},
        {R"([3])", "expected an object"},
        {R"([], "start": {"feet": [1, 2]})", "respawn_point"},
        {R"([], "version": 2)", "needs a newer Hangtime"},
        {R"([], "level_file": "x")", R"(either "level" or)"}}) {
    Warnings warnings;
    const std::string text = R"({"level": "playground", "steps": )" + std::string(steps) + "}";
    EXPECT_THAT(error_from([&] { parse_replay("r.json", text, warnings); }), HasSubstr(message));
  }
}

}  // namespace
}  // namespace hangtime

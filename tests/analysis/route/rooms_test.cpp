// The route search on rooms whose answers are known. These take millions of steps.
#include <fmt/format.h>

#include <random>
#include <set>

#include "analysis/measure.hpp"
#include "analysis/route/slider_scan.hpp"
#include "support/routes.hpp"

namespace hangtime {
namespace {

constexpr double kMargin = 0.5;  // px inside or outside a limit

class MeasuredLimits : public testing::TestWithParam<const char*> {
 protected:
  void SetUp() override {
    tuning = preset_named(GetParam());
    tuning.wall_jump_speed = 0;  // which `measure` leaves out
    measured = measure(tuning);
  }

  [[nodiscard]] bool clears(double gap, double rise, double run_up_tiles) const {
    return route_through(room_with_gap(gap, rise, tuning.tile_size, run_up_tiles), tuning)
        .has_value();
  }

  Tuning tuning;
  Measurements measured;
};

// Buttons move a body with an instant run in whole strides, so it can't pick the last sliver.
TEST_P(MeasuredLimits, AGapJustInsideIsCleared) {
  const double stride = tuning.instant_run ? tuning.max_speed : 0;
  EXPECT_TRUE(clears(*measured.widest_gap_with_moves - kMargin - stride, 0, 40));
}

TEST_P(MeasuredLimits, ALedgeJustInsideIsReached) {
  EXPECT_TRUE(clears(0, *measured.highest_ledge_with_moves - kMargin, 40));
}

INSTANTIATE_TEST_SUITE_P(LongSearch, MeasuredLimits,
                         testing::Values("default", "arcade", "cavestory-like", "celeste-like",
                                         "constant-fall", "earth", "forgiving", "ice", "instant",
                                         "mario-like", "megaman-like", "polished", "sixteen-bit",
                                         "sonic-like"));

// With a dash or an air jump, `measure` promises no upper bound.
class ExactLimits : public MeasuredLimits {};

TEST_P(ExactLimits, NothingJustOutsideIsReached) {
  EXPECT_FALSE(clears(*measured.widest_gap_with_coyote + kMargin, 0, 6));
  EXPECT_FALSE(clears(0, *measured.highest_ledge + kMargin, 6));
}

INSTANTIATE_TEST_SUITE_P(LongSearch, ExactLimits, testing::Values("default", "arcade", "instant"));

// The room has a route that shows `event`, and has none once `take_away` has changed the tuning.
void expect_need(std::string_view drawing, Movement tuning, Event event,
                 void (*take_away)(Movement&)) {
  const Room room = room_of(drawing);
  const auto trace = route_through(room, tuning);
  ASSERT_TRUE(trace);
  EXPECT_THAT(frames_with(*trace, event), testing::Not(IsEmpty()));
  take_away(tuning);
  EXPECT_FALSE(route_through(room, tuning));
}

TEST(LongSearch, FindsAShortHop) {
  expect_need(
      "##########\n"
      "vvvvvvvvvv\n"
      "..........\n"
      "P...^....G\n"
      "##########",
      {}, Event::cut, [](Movement& tuning) { tuning.jump_cut = 1; });
}

TEST(LongSearch, FindsAJumpInCoyoteTime) {
  expect_need("P.................G\n####.........######", {.max_speed = 3.4}, Event::coyote,
              [](Movement& tuning) { tuning.coyote_frames = 0; });
}

TEST(LongSearch, FindsASpring) {
  expect_need(
      ".......G\n.....###\n.....###\n.....###\n.....###\n.....###\n.....###\nS.P..###\n########",
      {}, Event::spring, [](Movement& tuning) { tuning.spring_speed = 5; });
}

TEST(LongSearch, FindsWallJumps) {
  std::string shaft = "....G\n";
  for (int row = 0; row < 14; ++row) {
    shaft += "#...#\n";
  }
  expect_need(shaft + "#.P.#\n#####", {.wall_jump_speed = 6}, Event::wall_jump,
              [](Movement& tuning) { tuning.wall_jump_speed = 0; });
}

TEST(LongSearch, FindsADash) {
  expect_need("P.................G\n###............####", {.dash_speed = 7}, Event::dash,
              [](Movement& tuning) { tuning.dash_speed = 0; });
}

TEST(LongSearch, FindsAnAirJump) {
  expect_need("P.................G\n###............####", {.air_jumps = 1}, Event::air_jump,
              [](Movement& tuning) { tuning.air_jumps = 0; });
}

// The spawn is at the edge, and top speed takes tens of tiles to gather.
TEST(LongSearch, BacksOffForALongRunUp) {
  for (const auto& [floor, tuning] :
       {std::pair{'#', Movement{.accel = 0.05, .max_speed = 8}},
        std::pair{'#', Movement{.accel = 0.01}}, std::pair{'I', Movement{.max_speed = 8}}}) {
    Movement no_steering = tuning;
    no_steering.air_accel_scale = 0;
    const auto gap = static_cast<std::size_t>(*measure(no_steering).widest_gap_with_coyote / 16);
    EXPECT_TRUE(route_through(room_of(fmt::format("{:.>59}{:.>{}}\n{}{:.>{}}", 'P', 'G', gap + 4,
                                                  std::string(60, floor), "###", gap + 3)),
                              no_steering))
        << floor << tuning.accel;
  }
}

TEST(LongSearch, WaitsForAPlatform) {
  const auto trace = route_through(room_of("@platform A plank left 26 frames 900\n"
                                           "P.................................G\n"
                                           "###..........................AA.###"),
                                   {});
  ASSERT_TRUE(trace);
  const auto boards = std::ranges::find_if(
      *trace, [](const World& world) { return world.contacts.mover != kNoId; });
  ASSERT_NE(boards, trace->end());
  EXPECT_GT(boards->clock, 500);
}

TEST(LongSearch, ChangesBetweenPlatformsOfDifferentPeriods) {
  EXPECT_TRUE(route_through(room_of("@platform A plank right 14 frames 130\n"
                                    "@platform B plank left 14 frames 190 phase 40\n"
                                    "P..............................................G\n"
                                    "###.AA....................................BB.###"),
                            {}));
}

// The platforms are close only when the first is at its far end and the second at its start.
Room room_with_ferries(int second_frames) {
  return room_of(
      fmt::format("@platform A right 18 frames 200\n"
                  "@platform B right 18 frames {}\n"
                  "....................................................\n"
                  ".P................................................G.\n"
                  "####.AA....................BB...................####\n"
                  "####^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^####",
                  second_frames));
}

TEST(LongSearch, RidesUntilTwoPlatformsLineUp) {
  for (const auto& [second_frames, least_seconds] : {std::pair{210, 40U}, std::pair{204, 100U}}) {
    const auto trace = route_through(room_with_ferries(second_frames), {});
    ASSERT_TRUE(trace) << second_frames;
    EXPECT_GT(trace->size(), least_seconds * kStepsPerSecond);
  }
}

TEST(LongSearch, EndsIfTwoPlatformsNeverLineUp) {
  EXPECT_FALSE(route_through(room_with_ferries(200), {}));
}

TEST(LongSearch, WaitsForAVerySlowPlatform) {
  EXPECT_TRUE(route_through(room_of("@platform A plank left 26 frames 6000\n"
                                    "P.................................G\n"
                                    "###..........................AA.###"),
                            {}));
}

TEST(LongSearch, EveryShippedLevelPassesWithItsOwnPresetAndCanBePlayedByAPerson) {
  const Resources resources = source_resources();
  const auto files = entries_of(resources.levels.built_in_path(kDefaultLevel).parent_path());
  ASSERT_GE(files.size(), 7U);
  for (const fs::path& file : files) {
    SCOPED_TRACE(file);
    const Level level = room_in_file(file);
    const Movement tuning = scaled_to_tile(preset_named(level.info.preset), level.room.tile_size);
    const routing::Answer answer = search_to_the_end(level.room, {{tuning}});
    ASSERT_TRUE(answer.route);
    EXPECT_TRUE(play_script(level.room, written(answer), tuning).back().finished);
    EXPECT_GE(answer.route->tightest()->frames(), 6);
    EXPECT_GE(answer.route->presses.size(), 12 * routing::changes_in(answer.route->presses));
  }
}

TEST(LongSearch, MarksASliderToTheNotch) {
  const Room room = room_with_gap(0, 48, 16, 3);
  const Parameter& jump_speed = *find_parameter("jump_speed");
  routing::SliderScan search(room, {}, Tuning({.jump_cut = 1, .coyote_frames = 0}), jump_speed);
  while (search.run_slice()) {
  }
  double least = jump_speed.slider.max;
  for (const auto& [value, verdict] : search.verdicts()) {
    const bool enough = *measure({.jump_speed = value}).highest_ledge >= 48;
    EXPECT_EQ(verdict, enough ? routing::Verdict::reachable : routing::Verdict::no_route) << value;
    least = enough ? std::min(least, value) : least;
  }
  EXPECT_LT(*measure({.jump_speed = least - jump_speed.notch}).highest_ledge, 48);
}

// Its goal is on the last tile that random play came to for the first time.
class WanderedRoom {
 public:
  // With `clambers`, the room has creatures, and the play also sprints and grabs.
  WanderedRoom(unsigned seed, bool clambers) : random_(seed), clambers_(clambers) {
    for (int piece = 0; piece < 34; ++piece) {
      scatter();
    }
    rows_[pick(kRows - 2)].replace(pick(kColumns - 2), 2, "AA");
    const std::size_t spawn = pick(kColumns);
    rows_[kRows - 2][spawn] = 'P';
    rows_[kRows - 1][spawn] = '#';
    for (int tries = 0; clambers && tries < 24; ++tries) {
      const std::size_t row = pick(kRows - 1);
      const std::size_t column = pick(kColumns);
      if (rows_[row][column] == '.' && rows_[row + 1][column] == '#') {
        rows_[row][column] = '&';
      }
    }
    head_ = fmt::format("@platform A {} {} {} frames {}\n", pick(2) == 0 ? "solid" : "plank",
                        pick(2) == 0 ? "up" : "right", 2 + pick(6), 40 + pick(120));
  }

  [[nodiscard]] std::string text() const {
    std::string text = head_;
    for (const std::string& row : rows_) {
      text += row + "\n";
    }
    return text;
  }

  // Says whether play then reaches the goal.
  bool place_goal(const Tuning& tuning) {
    const InputScript script = random_play();
    std::set<char*> visited;
    char* last = nullptr;
    for (const World& world : play(text(), script, tuning)) {
      const Vec2 at = centre_of(world.body.box()) * (1.0 / 16);
      if (at.y >= 0 && at.y < kRows) {
        char* tile = &rows_[static_cast<std::size_t>(at.y)][static_cast<std::size_t>(at.x)];
        last = *tile == '.' && visited.insert(tile).second ? tile : last;
      }
    }
    if (last == nullptr) {
      return false;
    }
    *last = 'G';
    return play(text(), script, tuning).back().finished;
  }

 private:
  static constexpr std::size_t kColumns = 32;
  static constexpr std::size_t kRows = 14;

  static Trace play(const std::string& text, const InputScript& script, const Tuning& tuning) {
    return play_script(room_of(text), script, tuning);
  }

  std::size_t pick(std::size_t count) { return random_() % count; }

  void scatter() {
    constexpr std::string_view kTiles = "########===II^^^vS/\\HHO";
    const char tile = kTiles[pick(kTiles.size())];
    const bool upright = tile == 'H' || (tile == '#' && pick(3) == 0);
    const std::size_t column = pick(kColumns);
    const std::size_t row = pick(4) == 0 ? kRows - 1 : pick(kRows);
    for (std::size_t step = pick(std::string_view("#=IH").find(tile) < 4 ? 6 : 1) + 1;
         step-- > 0;) {
      rows_[std::min(row + (upright ? step : 0), kRows - 1)]
           [std::min(column + (upright ? 0 : step), kColumns - 1)] = tile;
    }
  }

  InputScript random_play() {
    InputScript script;
    for (int line = 0; line < 400; ++line) {
      Buttons held = Buttons{}.with_x(static_cast<int>(pick(3)) - 1);
      held.set(Button::down, pick(10) == 0);
      held.set(Button::jump, pick(2) == 0);
      const auto steps = static_cast<int>(1 + pick(24));
      held.set(Button::dash, pick(6) == 0);
      held.set(Button::up, !held.has(Button::down) && pick(4) == 0);
      held.set(Button::sprint, clambers_ && pick(2) == 0);
      held.set(Button::grab, clambers_ && pick(2) == 0);
      script.push_back({steps, held});
    }
    return script;
  }

  std::mt19937 random_;
  bool clambers_;
  std::vector<std::string> rows_{kRows, std::string(kColumns, '.')};
  std::string head_;
};

// The seeds of the rooms, out of `count`, in which the search misses the route.
std::vector<unsigned> missed_rooms(int count, const std::vector<Tuning>& tunings, bool clambers) {
  std::vector<unsigned> missed;
  for (unsigned seed = 0; count > 0; ++seed) {
    const Tuning& tuning = tunings.at(seed % tunings.size());
    if (WanderedRoom room(seed, clambers); room.place_goal(tuning)) {
      --count;
      if (!route_through(room_of(room.text()), tuning)) {
        missed.push_back(seed);
      }
    }
  }
  testing::Test::RecordProperty("missed", static_cast<int>(missed.size()));
  return missed;
}

TEST(LongSearch, FindsNearlyEveryRouteThatRandomPlayDid) {
  const std::vector tunings{Tuning{}, preset_named("polished"), preset_named("mario-like"),
                            with_every_move(), preset_named("instant")};
  EXPECT_THAT(missed_rooms(1000, tunings, false), testing::SizeIs(testing::Le(10U)));
}

TEST(LongSearch, FindsNearlyEveryRouteThatRandomClamberingDid) {
  Tuning climber;
  climber.max_slope = 0.9;
  climber.wall_climb_speed = 1.5;
  climber.wall_stamina_frames = 40;
  climber.ledge_grab = true;
  const std::vector tunings{climber, preset_named("metroidvania"), preset_named("speedrunner"),
                            preset_named("mario-like-sprint"), preset_named("sonic-like-slopes")};
  EXPECT_THAT(missed_rooms(300, tunings, true), testing::SizeIs(testing::Le(3U)));
}

}  // namespace
}  // namespace hangtime

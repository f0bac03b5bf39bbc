// The search for the route whose tightest press is widest, in rooms where that route is known.
#include "analysis/route/easiest.hpp"

#include "analysis/route/tidy.hpp"
#include "support/routes.hpp"

namespace hangtime {
namespace {

using routing::narrowest_window;

constexpr std::int64_t kShortPatience = 100'000;  // steps, which is enough for one gap

routing::Answer easiest_from(const Room& room, const Physics& tuning, routing::Answer found,
                             std::int64_t patience = kShortPatience) {
  routing::EasiestSearch search(room, {tuning}, std::move(found), patience);
  while (search.run_slice()) {
  }
  const routing::Answer& answer = search.answer();
  EXPECT_TRUE(is_settled(answer));
  EXPECT_TRUE(play_script(room, written(answer), tuning).back().finished);
  return answer;
}

// A run to the right with one jump, which is pressed on `frame` and held for `hold` frames.
// Returns nothing unless it gets to the goal.
std::optional<routing::ButtonSequence> running_jump(const Room& room, const Physics& tuning,
                                                    int frame, int hold) {
  routing::ButtonSequence presses;
  World world = start_world(room, tuning);
  for (int step = 1; step < 300 && !world.events.has(Event::die); ++step) {
    const Buttons held =
        Buttons{Button::right}.with(Button::jump, step >= frame && step < frame + hold);
    step_in_place(world, room, tuning, input_of(held, step == 1 ? Buttons{} : presses.back()));
    presses.push_back(held);
    if (world.finished) {
      return presses;
    }
  }
  return std::nullopt;
}

struct RunningJumps {
  int widest = 0;           // the longest run of frames on which one length of jump works
  routing::Answer hardest;  // the first that works, which is the shortest, at its earliest
};

RunningJumps every_running_jump(const Room& room, const Physics& tuning) {
  const routing::Floors floors(room, tuning);
  routing::Problem problem{room, tuning, floors, {}};
  RunningJumps jumps;
  for (int hold = 1; hold <= 24; ++hold) {
    int in_a_row = 0;
    for (int frame = 1; frame < 70; ++frame) {
      const auto presses = running_jump(room, tuning, frame, hold);
      in_a_row = presses ? in_a_row + 1 : 0;
      jumps.widest = std::max(jumps.widest, in_a_row);
      if (presses && !jumps.hardest.route) {
        jumps.hardest.route = std::make_shared<routing::Route>(confirmed_route(problem, *presses));
      }
    }
  }
  return jumps;
}

// With one speed and no jump buffer, a gap that needs coyote time leaves only a running jump.
TEST(EasiestRoute, OverAGapHasTheWidestWindowOfAnyRunningJump) {
  const Physics tuning{{.coyote_frames = 14, .buffer_frames = 0, .instant_run = true}};
  for (const double gap : {144., 150., 156.}) {
    const Room room = room_with_gap(gap, 0);
    const RunningJumps jumps = every_running_jump(room, tuning);
    ASSERT_TRUE(jumps.hardest.route);
    ASSERT_LT(narrowest_window(*jumps.hardest.route), jumps.widest);
    EXPECT_EQ(narrowest_window(*easiest_from(room, tuning, jumps.hardest).route), jumps.widest);
  }
}

// No running jump has more than half of the widest window, but one from the very edge can wait.
TEST(EasiestRoute, StopsAtTheEdgeIfAStandingJumpIsEasier) {
  const Room room = room_with_gap(116, 0);
  const RunningJumps jumps = every_running_jump(room, {});
  ASSERT_LE(jumps.widest, routing::kWidestLeeway);
  const auto easiest = easiest_from(room, {}, jumps.hardest, routing::EasiestSearch::kPatience);
  EXPECT_EQ(narrowest_window(*easiest.route), routing::kWidestWindow);
}

// The gap can be jumped, with a window that the first search accepts. The long way leads
// back, off the ledge, along the floor and up the ladder.
TEST(EasiestRoute, TakesALongEasyWayRatherThanAShortHardOne) {
  const Room room = room_of(
      "..........P............G.\n"
      "..############........##H\n"
      "..############^^^^^^^^##H\n"
      "..######################H\n"
      "........................H\n"
      "#########################");
  const routing::Answer first = search_to_the_end(room, {});
  ASSERT_TRUE(first.route);
  ASSERT_LT(narrowest_window(*first.route), 20);
  EXPECT_FALSE(is_settled(first));
  const routing::Answer easiest = easiest_from(room, {}, first, routing::EasiestSearch::kPatience);
  EXPECT_EQ(narrowest_window(*easiest.route), routing::kWidestWindow);
  EXPECT_THAT(easiest.route->worlds, testing::Contains(testing::Truly([](const World& world) {
                return world.body.feet.x < 32 && world.body.feet.y == 80;
              })));
}

TEST(EasiestRoute, StopsAtFifteenFramesEachWay) {
  const Room room = room_with_gap(32, 0);
  const routing::Answer easiest = easiest_from(room, {}, every_running_jump(room, {}).hardest);
  ASSERT_THAT(easiest.route->windows, testing::Not(IsEmpty()));
  for (const routing::PressWindow& window : easiest.route->windows) {
    EXPECT_EQ(std::pair(window.early, window.late), std::pair(15, 15));
  }
  EXPECT_LT(easiest.steps, kShortPatience);
}

TEST(EasiestRoute, OnlyEverWidensAndClaimsNothingAtTheMemoryLimit) {
  const Room room = room_with_gap(128, 0);
  const routing::Answer first = every_running_jump(room, {}).hardest;
  routing::EasiestSearch search(room, {}, first, kShortPatience);
  for (auto route = first.route; search.run_slice(); route = search.answer().route) {
    EXPECT_FALSE(is_settled(search.answer()));
    EXPECT_TRUE(search.answer().route == route ||
                narrowest_window(*search.answer().route) > narrowest_window(*route));
  }
  routing::EasiestSearch starved(room, {.most_bytes = 1}, first, kShortPatience);
  EXPECT_FALSE(starved.run_slice());
  EXPECT_FALSE(is_settled(starved.answer()));
}

TEST(EasiestRoute, LeavesOutAHopOnTheSpotButNotAJumpThatIsNeeded) {
  const Room room = room_with_gap(64, 0);
  const Physics tuning{};
  const routing::Floors floors(room, tuning);
  routing::Problem problem{room, tuning, floors, {}};
  routing::ButtonSequence waiting(60);
  const auto jump = running_jump(room, tuning, 40, 20);
  ASSERT_TRUE(jump);
  waiting.insert(waiting.end(), jump->begin(), jump->end());
  routing::ButtonSequence hopping = waiting;
  std::fill_n(hopping.begin() + 5, 3, Buttons{Button::jump});
  EXPECT_EQ(without_idle_hops(problem, hopping), waiting);
}

}  // namespace
}  // namespace hangtime

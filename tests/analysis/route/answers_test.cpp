// What a route search says: its verdicts, its reach and its windows.
#include <set>

#include "support/routes.hpp"
#include "workbench/route/reach_picture.hpp"

namespace hangtime {
namespace {

using routing::Answer;

// A body fits its one tile, so the search is over at once.
constexpr std::string_view kWalledIn =
    "###......\n"
    "#P#..*..G\n"
    "#########";

TEST(RouteAnswers, NoRouteComesWithTheNearestPoint) {
  const Answer answer = search_to_the_end(room_of(kWalledIn), {});
  EXPECT_EQ(answer.verdict, routing::Verdict::no_route);
  EXPECT_TRUE(answer.thorough);
  EXPECT_EQ(answer.nearest.feet.x, 26);
  EXPECT_EQ(answer.nearest.distance, 96);
}

TEST(RouteAnswers, ASearchThatIsCutShortClaimsNothing) {
  const Room room = room_with_gap(400, 0);
  routing::Search search(room, {.tries_proof = false});
  ASSERT_TRUE(search.run_slice());
  EXPECT_EQ(search.answer().verdict, routing::Verdict::unfinished);
  const Answer starved = search_to_the_end(room, {.most_bytes = 60'000, .tries_proof = false});
  EXPECT_EQ(starved.verdict, routing::Verdict::out_of_memory);
  EXPECT_FALSE(starved.thorough);
  EXPECT_EQ(
      check_line({"a\nb", "", starved}).find("\"a\\nb\": gave up at the memory limit; nearest"),
      0U);
}

TEST(RouteAnswers, AskingOnTheWayChangesNothing) {
  const Room room = shipped_level("ldtk-example").room;
  routing::Search search(room, {});
  while (search.run_slice()) {
    search.answer();
  }
  const Answer unasked = search_to_the_end(room, {});
  EXPECT_EQ(search.answer().route->presses, unasked.route->presses);
  EXPECT_EQ(search.answer().steps, unasked.steps);
}

TEST(RouteAnswers, ATargetStandsInForTheGoal) {
  const Room room = room_of("P.......\n########");
  EXPECT_EQ(search_to_the_end(room, {}).verdict, routing::Verdict::no_goal);
  const Box target{100, -40, 110, -30};
  const Answer answer = search_to_the_end(room, {.target = target});
  ASSERT_TRUE(answer.route);
  EXPECT_TRUE(overlap(play_script(room, written(answer), {}).back().body.box(), target));
}

TEST(RouteAnswers, AGoalAtTheSpawnTakesOneStep) {
  const std::vector<Shape> shapes{{ShapeKind::goal, {0, 0, 32, 32}}};
  EXPECT_EQ(route_through(make_room({0, 0, 64, 64}, 16, {16, 16}, shapes), {})->size(), 2U);
}

TEST(RouteAnswers, TheWayToTheGoalLeadsDownWhereThereIsNoFlyingAcross) {
  const std::string air(58, '.');
  std::string text = "P" + air + "G\n#" + air + "#\n";
  for (int row = 0; row < 12; ++row) {
    text += air + "H\n";
  }
  const Room room = room_of(text + std::string(60, '#'));
  const Physics tuning{};
  const routing::Floors floors(room, tuning);
  const routing::GoalField field({room, tuning, floors, {}}, measure(tuning));
  const auto way_at = [&](double row) {
    return field.distance_from({{20 * 16, row * 16}, {12, 14}});
  };
  EXPECT_LT(way_at(12), way_at(6));
  EXPECT_LT(way_at(6), way_at(1));
}

TEST(RouteAnswers, PatchesAreTheTopsThatNothingCovers) {
  const routing::Floors floors(room_of("P.#.^^./#\n#########"), Physics{});
  std::vector<std::array<double, 3>> tops;
  std::set<int> distinct;
  for (const Shape& patch : floors.patches()) {
    tops.push_back({patch.box.left, routing::left_end_of(patch).y, routing::right_end_of(patch).y});
    distinct.insert(floors.floor_of(patch));
  }
  using Top = std::array<double, 3>;
  EXPECT_THAT(tops, testing::UnorderedElementsAre(Top{0, 16, 16}, Top{16, 16, 16}, Top{32, 0, 0},
                                                  Top{48, 16, 16}, Top{96, 16, 16}, Top{112, 16, 0},
                                                  Top{128, 0, 0}));
  EXPECT_EQ(distinct.size(), 4U);
}

TEST(RouteAnswers, ThePictureCountsWhatWasGainedAndLost) {
  const Room room = room_of("####\n#.*#\n#..#\n#..#\n#.##\n#P##\n####");
  const auto reach = [&](double jump_speed) {
    const Movement tuning{
        .max_speed = 1, .jump_speed = jump_speed, .jump_cut = 1, .coyote_frames = 0};
    return std::make_shared<const Answer>(search_to_the_end(room, {{tuning}, true}));
  };
  const auto high = reach(6.5);
  const auto low = reach(1);
  const ReachTally lower = paint_reach(room, {low, high}, {50, 50}).tally;
  EXPECT_THAT(lower.tiles, ElementsAre(1, 4, 0, 1));
  EXPECT_THAT(lower.berries, ElementsAre(0, 0, 0, 1));
  EXPECT_THAT(paint_reach(room, {high, low}, {50, 50}).tally.tiles, ElementsAre(1, 4, 1, 0));
}

// The frames on which a running jump clears a gap, found by playing every one.
TEST(RouteWindows, AreTheFramesOnWhichThePressWorks) {
  const Room room = room_with_gap(140, 0);
  const auto run_with_press = [](int frame) {
    routing::ButtonSequence presses(130, Buttons{Button::right});
    std::fill_n(presses.begin() + frame - 1, 20, Buttons{Button::right, Button::jump});
    return presses;
  };
  const Physics tuning{};
  const routing::Floors floors(room, tuning);
  routing::Problem problem{room, tuning, floors, {}};
  Frames working;
  for (int frame = 1; frame < 60; ++frame) {
    const std::string script = std::to_string(frame - 1) + " right\n20 right jump\n90 right";
    if (play_script(room, parse_script(script, "script"), tuning).back().finished) {
      working.push_back(frame);
    }
  }
  ASSERT_THAT(working.size(), testing::AllOf(testing::Gt(3U), testing::Lt(12U)));
  for (const int frame : working) {
    const auto windows = windows_of(problem, problem.start(), run_with_press(frame));
    ASSERT_EQ(windows.size(), 1U);
    EXPECT_EQ(windows[0].frame, static_cast<std::size_t>(frame));
    EXPECT_EQ(windows[0].early, frame - working.front());
    EXPECT_EQ(windows[0].late, working.back() - frame);
  }
}

// A later jump meets the wall higher up, and slides down it for seconds.
TEST(RouteWindows, CountALandingThatComesLongAfterTheRoutes) {
  const Room room = room_of(
      "..............#\n..............#\n..............#\n..............#\n"
      "P.............#\n##########..###");
  const Physics tuning{{.wall_slide_speed = 0.3}};
  const routing::Floors floors(room, tuning);
  routing::Problem problem{room, tuning, floors, {}};
  routing::ButtonSequence presses(64, Buttons{Button::right});
  std::fill_n(presses.begin() + 24, 20, Buttons{Button::right, Button::jump});
  const Trace late =
      play_script(room, parse_script("39 right\n20 right jump\n200 right", "script"), tuning);
  ASSERT_THAT(frames_with(late, Event::land), ElementsAre(testing::Gt(120)));
  EXPECT_EQ(windows_of(problem, problem.start(), presses).at(0).late, 15);
}

TEST(RouteWindows, ThereIsOneForEachJumpAndTheNarrowestIsMarked) {
  const Room room = room_of("P...........................G\n####...####.........#########");
  const Answer answer = search_to_the_end(room, {});
  ASSERT_TRUE(answer.route);
  EXPECT_EQ(answer.route->windows.size(),
            frames_with(play_script(room, written(answer), {}), Event::jump).size());
  EXPECT_NEAR(answer.route->tightest()->feet.x, 11 * 16, 32);
}

// A jump straight across needs one of a few frames.
TEST(RouteWindows, TwoEasyJumpsArePreferredToATightOne) {
  const Answer answer =
      search_to_the_end(room_of("P..................G\n######.........#####\n.........###........"),
                        {Physics{{.max_speed = 3.1}}});
  ASSERT_TRUE(answer.route);
  EXPECT_GE(answer.route->tightest()->frames(), 8);
}

}  // namespace
}  // namespace hangtime

// The route check in the running game.
#include <chrono>
#include <future>
#include <thread>

#include "support/app_fixture.hpp"
#include "ui/strips/route_words.hpp"

namespace hangtime {
namespace {

TEST(WorkerJobs, ANewJobNeitherWaitsForTheOldNorHearsFromIt) {
  std::promise<void> began;
  std::promise<void> may_end;
  std::promise<void> reported;
  Worker<int> worker;
  worker.start([&](const auto& line) {
    line.report(1);
    began.set_value();
    may_end.get_future().wait();
    EXPECT_FALSE(line.is_wanted());
    line.report(2);
  });
  began.get_future().wait();
  worker.start([](const auto& /*line*/) { ADD_FAILURE() << "it was replaced before its turn"; });
  worker.start([&](const auto& line) {
    EXPECT_EQ(worker.take(), std::nullopt);
    line.report(3);
    reported.set_value();
  });
  may_end.set_value();
  reported.get_future().wait();
  std::optional<int> result;
  while (!(result = worker.take())) {
  }
  EXPECT_EQ(result, 3);
}

// So small that every search ends soon, also under the sanitizers.
constexpr std::string_view kChimney = "####\n#.G#\n#..#\n#..#\n#.##\n#P##\n####";

class RouteCheckInGame : public AppTest {
 protected:
  void open(std::string_view drawing) {
    workspace().document.values() = {.max_speed = 1, .jump_cut = 1, .coyote_frames = 0};
    drop(folder.write("room.txt", drawing));
    press(SDL_SCANCODE_C);
  }

  // Returns what `say` last said.
  std::string wait_for(Saying (*say)(const Workspace&), std::string_view start) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
    do {
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
      frames(1);
    } while (!(routes().live().answer_is_fresh && say(workspace()).text.starts_with(start)) &&
             std::chrono::steady_clock::now() < deadline);
    return say(workspace()).text;
  }

  [[nodiscard]] const RouteCheck& routes() const { return workspace().routes; }

  // From the right of the strip's first row.
  void click_in_strip(int points) {
    click(380 + points, static_cast<int>(ImGui::GetIO().DisplaySize.y) - 170);
  }
};

TEST_F(RouteCheckInGame, FollowsTheTuningAndSaysWhatWasLostAgainstThePinnedOne) {
  open(kChimney);
  EXPECT_EQ(wait_for(route_verdict, "Reach"), "Reachable");
  press(SDL_SCANCODE_B);
  const auto number = routes().question_number();
  workspace().document.values().squash = 0;
  frames(1);
  EXPECT_EQ(routes().question_number(), number);
  workspace().document.values().jump_speed = 1;
  frames(1);
  EXPECT_NE(routes().question_number(), number);
  EXPECT_EQ(wait_for(route_verdict, "No route found"), "No route found");
  EXPECT_EQ(wait_for(change_against_pinned, "Against B: lost"), "Against B: lost the goal, 1 tile");
  press(SDL_SCANCODE_B);
  EXPECT_EQ(wait_for(change_against_pinned, "Against A: gained"),
            "Against A: gained the goal, 1 tile");
}

TEST_F(RouteCheckInGame, TheGhostPlaysTheRouteAndLeavesThePlayersRunAlone) {
  open(kChimney);
  wait_for(route_verdict, "Reachable");
  const Body before = world().body;
  click_in_strip(275);
  const auto& ghost = workspace().route_ghost;
  ASSERT_TRUE(ghost);
  frames(static_cast<int>(ghost->route().presses.size()) + 2);
  EXPECT_TRUE(ghost->play().world().finished);
  EXPECT_TRUE(ghost->is_followed());
  EXPECT_EQ(world().body, before);
  press(SDL_SCANCODE_LEFT);
  EXPECT_FALSE(ghost->is_followed());
  workspace().document.values().grav = 0.3;
  frames(1);
  EXPECT_FALSE(ghost);
}

TEST_F(RouteCheckInGame, AClickSetsATargetOnlyWhereThereIsNoGoal) {
  open("###\n#P#\n###");
  EXPECT_EQ(wait_for(route_verdict, "No goal"), "No goal");
  EXPECT_EQ(wait_for(reach_summary, "Reached"), "Reached 1 of 4 tiles of surface");
  click(800, 20);
  ASSERT_TRUE(routes().target());
  EXPECT_EQ(wait_for(route_verdict, "No route found"), "No route found");
  drop(folder.write("other.txt", kChimney));
  click(800, 20);
  EXPECT_FALSE(routes().target());
}

TEST_F(RouteCheckInGame, MarksTheSliderThatChangedLast) {
  open("####\n#PG#\n####");
  workspace().document.values().max_fall = 7;
  click_in_strip(150);
  const Parameter& max_fall = *find_parameter("max_fall");
  ASSERT_EQ(routes().slider().parameter, &max_fall);
  while (routes().slider().searching) {
    frames(1);
  }
  EXPECT_EQ(slider_summary(workspace()).text,
            "Fall cap: a route at " + field_text(max_fall.slider.min, {}) + " to " +
                field_text(max_fall.slider.max, {}) + " (17 values tried)");
  press(SDL_SCANCODE_C);
  EXPECT_FALSE(routes().live().answer);
  EXPECT_EQ(routes().slider().parameter, nullptr);
}

TEST_F(RouteCheckInGame, AKeyThatTheUserBoundBeforeKeepsItsJob) {
  app.reset();
  preferences.write("bindings.json", R"({"keyboard": {"dash": ["C"]}})");
  start();
  press(SDL_SCANCODE_C);
  EXPECT_FALSE(workspace().settings.show_route);
  EXPECT_EQ(last_notice(), "");
}

}  // namespace
}  // namespace hangtime

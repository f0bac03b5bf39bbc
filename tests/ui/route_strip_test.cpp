// The route check's strip, with the searches on real threads.
#include <chrono>
#include <thread>

#include "support/app_fixture.hpp"
#include "ui/strips/route_words.hpp"

namespace hangtime {
namespace {

class RouteStripTest : public AppTest {
 protected:
  void check(std::string_view drawing) {
    drop(folder.write("slow.json", kSlowTuning));
    drop(folder.write("room.txt", drawing));
    press(SDL_SCANCODE_C);
  }

  template <class Line>
  void expect_soon(Line line, std::string_view text) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
    do {
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
      frames(1);
    } while (!(routes().live().answer_is_fresh && line().text == text) &&
             std::chrono::steady_clock::now() < deadline);
    EXPECT_EQ(line().text, text);
  }
  void expect_verdict(std::string_view text) {
    expect_soon([&] { return route_verdict(routes()); }, text);
  }

  [[nodiscard]] const RouteCheck& routes() const { return state().routes; }
};

TEST_F(RouteStripTest, SaysWhatWasLostAgainstThePinnedSide) {
  const auto change = [&] { return change_against_pinned(routes(), document()); };
  check(kChimney);
  expect_verdict("Reachable");
  click("Play ghost");
  EXPECT_TRUE(state().route_ghost);
  press(SDL_SCANCODE_B);
  set("jump_speed", 1);
  expect_verdict("Out of reach");
  expect_soon(change, "Against B: lost the goal, 1 tile");
  press(SDL_SCANCODE_B);
  expect_soon(change, "Against A: gained the goal, 1 tile");
}

TEST_F(RouteStripTest, AClickInTheRoomSetsATarget) {
  check("###\n#P#\n###");
  expect_verdict("No goal");
  expect_soon([&] { return reach_summary(routes(), level().room); },
              "Reached 1 of 4 tiles of surface");
  click_in_room({24, -24});
  EXPECT_TRUE(routes().target());
  expect_verdict("Out of reach");
}

TEST_F(RouteStripTest, OffersToScanTheSliderThatChangedLast) {
  check("####\n#PG#\n####");
  set("max_fall", 7);
  click("Find limits of Fall cap");
  expect_soon([&] { return slider_summary(routes(), values(), {}); },
              "Fall cap: a route at 1 to 16 (17 values tried)");
}

TEST_F(RouteStripTest, ATallLevelsMapIsAColumnWithReadableTiles) {
  std::string tower;
  for (int row = 0; row < 100; ++row) {
    tower += "###\n";
  }
  check(tower + "#P#\n#G#\n###");
  expect_soon(
      [&] {
        return ColouredText{shows("Level map") && routes().picture()->size.y > 400 ? "tall" : "",
                            {}};
      },
      "tall");
}

TEST_F(RouteStripTest, AKeyThatTheUserBoundBeforeKeepsItsJob) {
  app.reset();
  preferences.write("bindings.json", R"({"keyboard": {"dash": ["C"]}})");
  start();
  press(SDL_SCANCODE_C);
  EXPECT_FALSE(state().settings.show_route);
  EXPECT_EQ(last_notice(), "");
}

}  // namespace
}  // namespace hangtime

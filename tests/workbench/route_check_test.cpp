// The route check as the workbench runs it.
#include "analysis/route/easiest.hpp"
#include "support/workbench_fixture.hpp"

namespace hangtime {
namespace {

class RouteChecking : public WorkbenchTest {
 protected:
  void check(std::string_view drawing) {
    open(folder.write("slow.json", kSlowTuning));
    open(folder.write("room.txt", drawing));
    run(command::PressHotkey{Action::route});
    finish_searching();
  }
  void finish_searching() {
    while (host.finish_jobs()) {
      frames(1);
    }
  }

  [[nodiscard]] const RouteCheck& routes() const { return state().routes; }
  [[nodiscard]] routing::Verdict verdict() const { return routes().live().answer->verdict; }
};

TEST_F(RouteChecking, SearchesAgainOnlyWhenTheMovementIsNew) {
  check(kChimney);
  EXPECT_EQ(verdict(), routing::Verdict::reachable);
  set("squash", 0);
  EXPECT_FALSE(host.finish_jobs());
  set("jump_speed", 1);
  EXPECT_FALSE(routes().live().answer_is_fresh);
  finish_searching();
  EXPECT_EQ(verdict(), routing::Verdict::no_route);
  run(command::Undo{});
  EXPECT_TRUE(routes().live().has_fresh_route());
}

TEST_F(RouteChecking, TheGhostPlaysTheRouteAndLeavesThePlayersRunAlone) {
  check(kChimney);
  const Body before = world().body;
  run(command::ToggleRouteGhost{});
  const auto& ghost = state().route_ghost;
  ASSERT_TRUE(ghost);
  frames(static_cast<int>(ghost->route().presses.size()) + 2);
  EXPECT_TRUE(ghost->play().world().finished);
  EXPECT_TRUE(ghost->is_followed());
  EXPECT_EQ(world().body, before);
  hold({Button::left}, 1);
  EXPECT_FALSE(ghost->is_followed());
  set("grav", 0.3);
  EXPECT_FALSE(ghost);
}

TEST_F(RouteChecking, TakesATargetOnlyWhereThereIsNoGoal) {
  check("###\n#P#\n###");
  EXPECT_EQ(verdict(), routing::Verdict::no_goal);
  run(command::SetRouteTarget{{24, -40}});
  finish_searching();
  EXPECT_EQ(verdict(), routing::Verdict::no_route);
  open(folder.write("other.txt", kChimney));
  run(command::SetRouteTarget{{24, -40}});
  EXPECT_FALSE(routes().target());
}

TEST_F(RouteChecking, AScanOutlastsAMoveOfItsOwnSliderButNotOfAnother) {
  check("####\n#PG#\n####");
  run(command::ScanSlider{find_parameter("max_fall")});
  finish_searching();
  set("max_fall", 7);
  EXPECT_EQ(routes().slider().verdicts.size(), 17);
  set("grav", 0.3);
  EXPECT_THAT(routes().slider().verdicts, IsEmpty());
  run(command::PressHotkey{Action::route});
  EXPECT_FALSE(routes().live().answer);
  EXPECT_EQ(routes().slider().parameter, nullptr);
}

TEST_F(RouteChecking, GoesOnToTheEasiestRouteOnceAScanIsDoneAndRemembersIt) {
  open(folder.write("slow.json", kSlowTuning));
  open(folder.write("room.txt", kChimney));
  run(command::PressHotkey{Action::route});
  host.finish_jobs();
  frames(1);
  const auto first = routes().live().answer;
  ASSERT_LT(narrowest_window(*first->route), routing::kWidestWindow);
  run(command::ToggleRouteGhost{});
  run(command::ScanSlider{find_parameter("max_fall")});
  host.finish_jobs();
  frames(1);
  EXPECT_FALSE(routes().slider().searching);
  EXPECT_EQ(routes().live().answer, first);

  finish_searching();
  const auto easiest = routes().live().answer;
  EXPECT_TRUE(is_settled(*easiest));
  EXPECT_EQ(narrowest_window(*easiest->route), routing::kWidestWindow);
  EXPECT_EQ(routes().live().reach, first);
  EXPECT_EQ(&state().route_ghost->route(), first->route.get());

  set("grav", 0.3);
  run(command::Undo{});
  EXPECT_EQ(routes().live().answer->route, easiest->route);
}

TEST(WorkerFailure, IsReportedOnce) {
  FakeHost host;
  Worker<int> worker(host.make_job_runner());
  worker.start([]() -> Worker<int>::Progress { throw std::bad_alloc(); });
  host.finish_jobs();
  EXPECT_THAT(error_from([&] { worker.take(); }), HasSubstr("the route check stopped"));
  EXPECT_EQ(worker.take(), std::nullopt);
}

}  // namespace
}  // namespace hangtime

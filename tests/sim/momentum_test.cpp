// Sprints, glides, slopes and stomps. Every expected figure is worked out from docs/movement.md.
#include "support/checks.hpp"
#include "support/shape_rooms.hpp"
#include "support/tables.hpp"

namespace hangtime {
namespace {

TEST(Sprint, FrameByFrame) {
  const Movement tuning{
      .accel = 1, .friction = 1, .max_speed = 2, .sprint_speed = 5, .sprint_accel = 2};
  // clang-format off
  expect_speeds({
    {"its own top speed and acceleration", tuning, "4 right sprint\n4 right", {2, 4, 5, 5, 4, 3, 2, 2}},
    {"kept through a jump", tuning, "2 right sprint\n1 right sprint jump\n2 right jump", {2, 4, 5, 5, 5}},
    {"not begun in the air", tuning, "2 right jump\n2 right jump sprint", {1, 2, 2, 2}},
    {"off", {.accel = 1, .max_speed = 2}, "3 right sprint", {1, 2, 2}},
    {"instant", {.instant_run = true, .sprint_speed = 5}, "1 right sprint\n1 right\n1", {5, 3.5, 0}},
  }, &Vec2::x);
  // clang-format on
}

TEST(Glide, CapsTheFallWhileJumpIsHeld) {
  const Movement tuning{.grav = 2, .jump_speed = 10, .glide_fall_speed = 1};
  const std::string script = "7 jump\n1\n1 jump\n1 jump down";
  expect_speeds({{"glide", tuning, script, {-8, -6, -4, -2, 0, 1, 1, 3, 1, 3}}}, &Vec2::y);
  EXPECT_THAT(frames_with(play(kFlat, script, tuning), Event::glide), ElementsAre(6, 9));
}

// A ramp from the floor at x = 100 up to a plateau at y = 100.
Room hill_of(double slope, Vec2 spawn) {
  const double crest = 100 + 100 / slope;
  return room_of_shapes(spawn, {kLongFloor,
                                {ShapeKind::solid, {100, 100, crest, 200}, -100},
                                {ShapeKind::solid, {crest, 100, 640, 200}}});
}

TEST(MaxSlope, StopsAWalkUpOnlyASteeperRamp) {
  const auto end_of = [](double slope) {
    return play_room(hill_of(slope, {80, 200}), "70 right", {.max_slope = 1}).back().body.feet;
  };
  EXPECT_EQ(end_of(1).y, 100);
  EXPECT_EQ(end_of(4), (Vec2{94, 200}));
}

TEST(MaxSlope, SlidesTheBodyDownAndGivesNoJump) {
  const Trace trace =
      play_room(hill_of(2, {124, 139}), "6 right\n4 right jump\n40", {.max_slope = 1});
  EXPECT_THAT(frames_with(trace, Event::jump), IsEmpty());
  EXPECT_EQ(frames_with(trace, Event::slip).size(), 1U);
  EXPECT_EQ(state_of(trace[10]), MoveState::slipping);
  // Of gravity, slope² ÷ (1 + slope²) is left in the vertical.
  EXPECT_NEAR(trace[10].motor.velocity.y - trace[9].motor.velocity.y, 0.35 * 0.8, kRounding);
  EXPECT_NEAR(trace[10].motor.velocity.x, -trace[10].motor.velocity.y / 2, kRounding);
  EXPECT_EQ(trace.back().body.feet.y, 200);
}

TEST(MaxSlope, IsNotClimbedByHopping) {
  std::string script;
  for (int hop = 0; hop < 20; ++hop) {
    script += "20 right jump\n1 right\n";
  }
  EXPECT_NEAR(least_y_of(play_room(hill_of(2, {80, 200}), script, {.max_slope = 1})), 200 - 57.15,
              1e-6);
}

TEST(MaxSlope, NeverTrapsTheBodyInAVOrAgainstAWall) {
  const Shape slope{ShapeKind::solid, {50, 100, 100, 200}, 100};
  for (const double tilt : {-100, 0}) {
    const Room room =
        room_of_shapes({70, 100}, {slope, {ShapeKind::solid, {100, 100, 140, 200}, tilt}});
    EXPECT_THAT(frames_with(play_room(room, "90\n1 jump", {.max_slope = 1}), Event::jump),
                ElementsAre(91));
  }
}

TEST(SlopeSpeed, IsScaledInProportionUpTo45Degrees) {
  const Movement tuning{
      .max_speed = 2, .instant_run = true, .uphill_speed_scale = 0.5, .downhill_speed_scale = 2};
  const auto speed = [&](double slope, const char* script) {
    return play_room(hill_of(slope, {94 + 50 / slope, 150}), script, tuning)
        .back()
        .motor.velocity.x;
  };
  EXPECT_NEAR(speed(1, "3 right"), 1, kRounding);
  EXPECT_NEAR(speed(2, "3 right"), 1, kRounding);
  EXPECT_NEAR(speed(0.5, "3 right"), 1.5, kRounding);
  EXPECT_NEAR(speed(1, "3 left"), -4, kRounding);
}

TEST(SlopePull, ActsOnlyOnAMovingBody) {
  const Movement tuning{.accel = 1, .slope_pull = 0.2};
  EXPECT_NEAR(play_room(hill_of(1, {144, 150}), "1 right", tuning)[1].motor.velocity.x, 0.9,
              kRounding);
  EXPECT_NEAR(play_room(hill_of(1, {144, 150}), "1 left", tuning)[1].motor.velocity.x, -1.1,
              kRounding);
  EXPECT_EQ(play_room(hill_of(1, {144, 150}), "9", tuning).back().body.feet.x, 144);
}

TEST(Crest, ThrowsOnlyAFastBody) {
  const auto run_over = [](double speed) {
    return play_room(hill_of(1, {144, 150}), "30 right",
                     {.max_speed = speed, .instant_run = true, .crest_launch_speed = 4});
  };
  EXPECT_THAT(frames_with(run_over(3), Event::crest), IsEmpty());
  const Trace fast = run_over(6);
  ASSERT_THAT(frames_with(fast, Event::crest), ElementsAre(10));
  EXPECT_NEAR(fast[10].motor.velocity.y, -6 + 0.35, kRounding);
  EXPECT_NEAR(least_y_of(fast), 100 - 48.45, kRounding);
}

Mover small_beetle() {
  return {{ShapeKind::hazard, {94, 190, 106, 200}}, {4, 0}, 60, 0, true};
}

TEST(Creature, BouncesABodyFromAboveHigherWithJumpHeld) {
  const Room room = room_of_shapes(
      {100, 100}, {kLongFloor, {ShapeKind::hazard, {0, 199, 200, 200}}}, {}, {small_beetle()});
  for (const double grav : {0.35, 200.0}) {  // at the second, one step would pass it whole
    for (const bool held : {false, true}) {
      const Trace trace = play_room(room, held ? "30 jump" : "30", {.grav = grav, .max_fall = 500});
      const World& bounced =
          trace.at(static_cast<std::size_t>(frames_with(trace, Event::stomp).at(0)));
      EXPECT_EQ(bounced.body.feet.y, 190);
      EXPECT_EQ(bounced.motor.velocity.y, held ? -7 : -4.5);
      EXPECT_THAT(frames_with(trace, Event::die), IsEmpty());
    }
  }
}

TEST(Creature, HurtsFromTheSideWhoeverMoves) {
  const auto deaths = [](double x, const char* script) {
    const Room room = room_of_shapes({x, 200}, {kLongFloor}, {}, {small_beetle()});
    return frames_with(play_room(room, script, {.max_speed = 60, .instant_run = true}), Event::die);
  };
  EXPECT_THAT(deaths(70, "1 right"), ElementsAre(1));
  EXPECT_THAT(deaths(114, "31"), ElementsAre(31));
}

}  // namespace
}  // namespace hangtime

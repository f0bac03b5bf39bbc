// The moves that are off by default. Every expected figure is worked out from docs/movement.md.
#include <cmath>
#include <numbers>

#include "support/checks.hpp"
#include "support/scenes.hpp"
#include "support/tables.hpp"

namespace hangtime {
namespace {

TEST(RunMoves, FrameByFrame) {
  // clang-format off
  expect_speeds({
    {"turn scale, only against the motion", {.accel = 1, .turn_scale = 2}, "3 right\n3 left",
     {1, 2, 3, 1, -1, -2}},
    {"air acceleration, from the step after take-off", {.accel = 1, .air_accel_scale = .5},
     "3 right jump", {1, 1.5, 2}},
    {"no air control", {.air_accel_scale = 0}, "1 right jump\n2 left jump", {.4, .4, .4}},
    {"air turn", {.accel = 1, .turn_scale = 9, .air_accel_scale = .5, .air_turn_scale = 3},
     "2 right\n1 right jump\n3 left jump", {1, 2, 3, 1.5, 0, -.5}},
    {"air friction", {.accel = 2, .friction = 1, .air_friction_scale = .25}, "1 right jump\n2 jump",
     {2, 1.75, 1.5}},
    {"air speed", {.max_speed = 4, .instant_run = true, .air_speed_scale = .5}, "3 right jump",
     {4, 2, 2}},
    {"the boost bleeds off", {.accel = 9, .friction = 1, .overspeed_scale = .5, .jump_boost = 1.2},
     "4 right jump", {4.7, 4.2, 3.7, 3.5}},
    {"with nothing held it is plain friction",
     {.accel = 9, .friction = 1, .overspeed_scale = 0, .jump_boost = 2}, "2 right jump\n1 jump",
     {5.5, 5.5, 4.5}},
    {"no boost without a direction", {.jump_boost = 2}, "2 jump", {0, 0}},
  }, &Vec2::x);
  // clang-format on
}

TEST(JumpMoves, FrameByFrame) {
  // clang-format off
  expect_speeds({
    {"no run bonus at rest", {.grav = 1, .run_jump_speed = 2}, "1 jump", {-5.5}},
    {"half of it at half speed", {.grav = 1, .accel = 1.75, .run_jump_speed = 2}, "1 right jump",
     {-6.5}},
    {"all of it at top speed, with its gravity",
     {.grav = 1, .instant_run = true, .run_jump_speed = 2, .run_jump_grav_scale = 2},
     "1 right jump\n1 jump", {-6.5, -4.5}},
    {"an air jump has its own strength, and can be cut",
     {.grav = 1, .jump_speed = 9, .jump_cut = .5, .air_jumps = 1, .air_jump_scale = 2.0 / 3},
     "1 jump\n1\n1 jump\n1\n1 jump", {-8, -3, -5, -1.5, -.5}},
    {"fast fall raises the cap while down is held",
     {.grav = 2, .jump_speed = 10, .max_fall = 1, .fast_fall_speed = 4},
     "6 jump\n2 jump down\n1 jump", {-8, -6, -4, -2, 0, 1, 3, 4, 1}},
    {"its pull acts only on a fall", {.grav = 1, .jump_speed = 5, .fast_fall_grav_scale = 3},
     "7 jump down", {-4, -3, -2, -1, 0, 3, 6}},
  }, &Vec2::y);
  // clang-format on
}

TEST(AirJump, IsCountedAndRefilledByAFloor) {
  const std::string taps = "1 jump\n1\n1 jump\n1\n1 jump\n1\n1 jump\n60\n";
  const Trace trace = play(kFlat, taps + taps, {.air_jumps = 2});
  EXPECT_THAT(frames_with(trace, Event::jump), ElementsAre(1, 3, 5, 68, 70, 72));
  EXPECT_THAT(frames_with(trace, Event::air_jump), ElementsAre(3, 5, 70, 72));
}

TEST(AirJump, ACoyoteJumpSpendsNone) {
  const Trace trace = play("P....\n#\n.\n.", "3 right\n1 jump\n1\n1 jump",
                           {.max_speed = 8, .instant_run = true, .air_jumps = 1});
  EXPECT_THAT(frames_with(trace, Event::coyote), ElementsAre(4));
  EXPECT_THAT(frames_with(trace, Event::air_jump), ElementsAre(6));
}

TEST(AirJump, NeverSlowsASpring) {
  const Trace trace = play("P\n.\nS\n#", "13\n1 jump\n20", {.air_jumps = 1});
  EXPECT_THAT(frames_with(trace, Event::jump), IsEmpty());
}

TEST(HoldTime, EndsAtACeilingOnlyIfAskedTo) {
  Movement tuning{.jump_hold_frames = 20};
  EXPECT_EQ(play("#\n.\nP\n#", "10 jump", tuning).back().body.feet.y, 30);
  tuning.ceiling_ends_hold = true;
  EXPECT_GT(play("#\n.\nP\n#", "10 jump", tuning).back().body.feet.y, 35);
}

// The body is 18 to 30 wide, under a ceiling that ends at `edge`.
Trace jump_under(double edge, std::string_view script, double nudge) {
  const std::array shapes{Shape{ShapeKind::solid, {0, 100, 200, 116}},
                          Shape{ShapeKind::solid, {0, 60, edge, 70}}};
  return play_script(make_room({0, 0, 200, 116}, 16, {24, 100}, shapes), parse_script(script, ""),
                     {.corner_correction = nudge});
}

TEST(CornerCorrection, NudgesByWhatIsNeededUpToItsPixels) {
  const Trace saved = jump_under(22, "18 jump", 4);
  EXPECT_EQ(saved.back().body.feet.x, 28);
  EXPECT_NEAR(saved.back().body.feet.y, 100 - 57.15, kRounding) << "no height is lost";
  EXPECT_EQ(frames_with(saved, Event::corner).size(), 1U);
  EXPECT_EQ(jump_under(19.5, "18 jump", 4).back().body.feet.x, 25.5);
  EXPECT_EQ(jump_under(22.01, "18 jump", 4).back().body.feet.x, 24);
  EXPECT_EQ(jump_under(18.5, "18 jump", 0).back().body.feet.x, 24);
}

TEST(CornerCorrection, NeverNudgesAgainstTheRunOrIntoAWall) {
  EXPECT_THAT(frames_with(jump_under(19, "2 jump\n1 jump left\n9 jump", 4), Event::corner),
              IsEmpty());
  const Movement wide{.corner_correction = 8, .body_width = 20};
  EXPECT_THAT(frames_with(play("#.#\n...\n.P.\n###", "9 jump", wide), Event::corner), IsEmpty());
}

Trace against_ledge(double height, std::string_view script, ShapeKind kind = ShapeKind::solid) {
  const std::array shapes{Shape{ShapeKind::solid, {0, 100, 400, 116}},
                          Shape{kind, {30, 100 - height, 400, 100}}};
  return play_script(make_room({0, 0, 400, 116}, 16, {24, 100}, shapes), parse_script(script, ""),
                     {.step_up = 4});
}

TEST(StepUp, LiftsOntoALedgeWithinItsPixels) {
  EXPECT_EQ(against_ledge(61, "40 right jump").back().body.feet.y, 39);
  EXPECT_EQ(against_ledge(61.2, "40 right jump").back().body.feet.y, 100);
  const Trace walk = against_ledge(4, "9 right");
  EXPECT_EQ(walk.back().body.feet.y, 96);
  EXPECT_EQ(walk.back().motor.velocity.x, 3.5) << "without a stumble";
  EXPECT_THAT(frames_with(walk, Event::land), IsEmpty());
  EXPECT_EQ(against_ledge(58, "40 right jump", ShapeKind::one_way).back().body.feet.y, 100);
}

// The wall's face is at x = 80, and the body starts 2 px from it.
constexpr std::string_view kWall = "....P#\n.....#\n.....#\n.....#\n.....#\n.....#\n.....#\n######";

TEST(WallSlide, CapsTheFallOnlyWhilePushing) {
  const Movement tuning{.wall_slide_speed = 1};
  const Trace trace = play(kWall, "20 right\n2", tuning);
  EXPECT_EQ(trace[20].motor.velocity.y, 1);
  EXPECT_TRUE(trace[20].motor.sliding);
  EXPECT_NEAR(trace[22].motor.velocity.y, 1.7, kRounding);
  EXPECT_NEAR(play(kWall, "20 right").back().motor.velocity.y, 7, kRounding) << "off by default";
}

TEST(WallJump, WorksWithinItsReach) {
  Movement tuning{.wall_jump_speed = 5, .wall_jump_push = 3, .wall_jump_reach = 2};
  EXPECT_EQ(play(kWall, "2\n1 jump", tuning).back().motor.velocity, (Vec2{-3, -5 + 0.35}));
  tuning.wall_jump_reach = 1.9;
  EXPECT_THAT(frames_with(play(kWall, "2\n1 jump", tuning), Event::jump), IsEmpty());
  EXPECT_THAT(frames_with(play(kWall, "5 right\n1 jump"), Event::jump), IsEmpty());
}

TEST(WallJump, GraceLastsExactlyItsFramesAndIsUsedUp) {
  const Movement tuning{.buffer_frames = 0,
                        .instant_run = true,
                        .air_speed_scale = 0.5,
                        .wall_jump_speed = 5,
                        .wall_grace_frames = 4};
  // Frame 2 is the last to begin at the wall.
  EXPECT_THAT(frames_with(play(kWall, "1\n4 left\n1 jump", tuning), Event::wall_jump),
              ElementsAre(6));
  EXPECT_THAT(frames_with(play(kWall, "1\n5 left\n1 jump", tuning), Event::jump), IsEmpty());
  EXPECT_THAT(frames_with(play(kWall, "1\n1 jump\n1\n1 jump", tuning), Event::jump),
              ElementsAre(2));
}

TEST(WallJump, LocksSteeringForItsFrames) {
  const Movement tuning{.wall_jump_speed = 5, .wall_jump_push = 4, .wall_lock_frames = 3};
  const Trace trace = play(kWall, "5 right jump", tuning);
  const std::array speeds{-4.0, -3.65, -3.5, -3.5, -3.1};
  for (std::size_t index = 0; index < speeds.size(); ++index) {
    EXPECT_NEAR(trace[index + 1].motor.velocity.x, speeds[index], kRounding) << index;
  }
}

TEST(WallJump, ComesAfterAFloorJumpAndBeforeAnAirJump) {
  const Movement tuning{.air_jumps = 1, .wall_jump_speed = 5};
  const Trace trace = play("....P#\n######", "1 jump\n1\n1 jump\n2\n1 jump", tuning);
  EXPECT_THAT(frames_with(trace, Event::wall_jump), ElementsAre(3));
  EXPECT_THAT(frames_with(trace, Event::air_jump), ElementsAre(6));
}

constexpr Movement kDasher{.dash_speed = 8,
                           .dash_frames = 3,
                           .dash_end_speed = 2,
                           .dash_cooldown_frames = 2,
                           .dash_eight_way = true};

TEST(Dash, FrameByFrame) {
  Movement level = kDasher;
  level.dash_eight_way = false;
  const double slant = 8 / std::numbers::sqrt2;
  // clang-format off
  expect_speeds({
    {"its length, then its end speed", kDasher, "5 dash", {8, 8, 8, 1.65, 1.3}},
    {"the way last faced, whatever is held later", kDasher, "1 left\n1 dash\n1 right",
     {-.4, -8, -8}},
    {"a diagonal is no faster", kDasher, "1 up left dash", {-slant}},
    {"down on a floor is sideways", kDasher, "1 down dash", {8}},
    {"horizontal only", level, "1 up dash", {8}},
    {"a jump ends it and keeps its speed", kDasher, "1 dash\n2 right jump", {8, 8, 7.65}},
    {"off by default", {}, "1 dash", {0}},
  }, &Vec2::x);
  expect_speeds({
    {"no gravity", kDasher, "1 jump\n4 dash", {-6.15, 0, 0, 0, .35}},
    {"aimed by a key that also jumps", kDasher, "4 up jump dash", {-8, -8, -8, -1.65}},
    {"down in the air", kDasher, "3 jump\n1 down dash", {-6.15, -5.8, -5.45, 8}},
  }, &Vec2::y);
  // clang-format on
}

TEST(Dash, WaitsOutItsCooldown) {
  EXPECT_THAT(frames_with(play(kFlat, "1 dash\n3\n1 dash", kDasher), Event::dash), ElementsAre(1));
  EXPECT_THAT(frames_with(play(kFlat, "1 dash\n4\n1 dash", kDasher), Event::dash),
              ElementsAre(1, 6));
}

TEST(Dash, RefillsOnLandingOrByItself) {
  const std::string_view script = "1 up dash\n7\n1 dash\n60\n1 dash";
  EXPECT_THAT(frames_with(play(kFlat, script, kDasher), Event::dash), ElementsAre(1, 70));
  Movement free = kDasher;
  free.dash_refill_on_landing = false;
  EXPECT_THAT(frames_with(play(kFlat, script, free), Event::dash), ElementsAre(1, 9, 70));
}

}  // namespace
}  // namespace hangtime

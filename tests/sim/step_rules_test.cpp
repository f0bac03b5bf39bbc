// The step rules, frame by frame. Every expected figure is worked out from docs/movement.md.
#include "sim/motor.hpp"
#include "support/checks.hpp"
#include "support/scenes.hpp"
#include "support/tables.hpp"

namespace hangtime {
namespace {

TEST(Run, FrameByFrame) {
  // clang-format off
  expect_speeds({
    {"top speed on the 9th step", {}, "10 right", {.4, .8, 1.2, 1.6, 2, 2.4, 2.8, 3.2, 3.5, 3.5}},
    {"left mirrors right", {.accel = 2}, "3 left", {-2, -3.5, -3.5}},
    {"friction never crosses 0", {}, "2 right\n4", {.4, .8, .45, .1, 0, 0}},
    {"both held is none", {}, "1 left\n2 left right", {-.4, -.05, 0}},
    {"turning is by accel alone", {}, "2 right\n3 left", {.4, .8, .4, 0, -.4}},
    {"the air is like the ground", {}, "2 right jump\n1 jump", {.4, .8, .45}},
    {"instant", {.instant_run = true}, "1 right\n1 left\n1", {3.5, -3.5, 0}},
  }, &Vec2::x);
  // clang-format on
}

TEST(Jump, FrameByFrame) {
  // clang-format off
  expect_speeds({
    {"gravity acts on the take-off step", {}, "3 jump", {-6.15, -5.8, -5.45}},
    {"the cut comes once", {}, "1 jump\n3", {-6.15, -2.4175, -2.0675, -1.7175}},
    {"a second release cuts nothing", {.grav = 1, .jump_speed = 13, .jump_cut = .5},
     "1 jump\n1\n1 jump\n1", {-12, -5, -4, -3}},
    {"no cut once falling", {.grav = 2, .jump_speed = 7}, "4 jump\n1", {-5, -3, -1, 1, 3}},
    {"cut speed", {.jump_cut = 1, .jump_cut_speed = 2}, "1 jump\n2", {-6.15, -1.65, -1.3}},
    {"cut speed never speeds up", {.jump_cut_speed = 5}, "1 jump\n1", {-6.15, -2.4175}},
    {"hold frames", {.jump_hold_frames = 2}, "3 jump", {-6.5, -6.5, -6.15}},
    {"release ends the hold", {.jump_cut = 1, .jump_hold_frames = 9}, "1 jump\n1\n1 jump",
     {-6.5, -6.15, -5.8}},
    {"release scale", {.grav = 1, .jump_speed = 9, .jump_cut = 1, .release_grav_scale = 3},
     "1 jump\n4", {-8, -5, -2, 1, 2}},
    {"fall scale from 0", {.grav = 1, .jump_speed = 4, .fall_grav_scale = 1.5}, "6 jump",
     {-3, -2, -1, 0, 1.5, 3}},
    {"apex wins while held",
     {.grav = 1, .jump_speed = 4, .fall_grav_scale = 2, .apex_speed = 1.5, .apex_grav_scale = .5},
     "6 jump\n1", {-3, -2, -1, -.5, 0, .5, 2.5}},
    {"fall cap", {.grav = 3, .jump_speed = 9, .max_fall = 2}, "5 jump", {-6, -3, 0, 2, 2}},
    {"rise cap", {.max_rise = 4}, "2 jump", {-4, -3.65}},
  }, &Vec2::y);
  // clang-format on
}

double vx_after(double vx, double dir, const Movement& tuning, int steps = 1) {
  Motor motor;
  motor.velocity.x = vx;
  for (int step = 0; step < steps; ++step) {
    drive(motor, Physics{tuning}, {.dir = dir}, {Floor::solid});
  }
  return motor.velocity.x;
}

TEST(Run, AStickPushedPartWayAimsAtThatShare) {
  EXPECT_NEAR(vx_after(0, 0.5, {}), 0.2, kRounding);
  EXPECT_EQ(vx_after(0, 0.5, {}, 60), 1.75);
  EXPECT_EQ(vx_after(3.5, 0.5, {}, 60), 1.75);
  EXPECT_EQ(vx_after(0, -0.5, {.instant_run = true}), -1.75);
}

TEST(Run, SpeedAboveTheCapBleedsOff) {
  EXPECT_NEAR(vx_after(10, 1, {}), 9.65, kRounding);
  EXPECT_NEAR(vx_after(10, -1, {}), 9.6, kRounding);
  EXPECT_NEAR(vx_after(-10, -1, {.instant_run = true}), -9.65, kRounding);
  EXPECT_EQ(vx_after(10, 1, {}, 60), 3.5);
}

// At 8 px a step, frame 2 is the first to end off the ledge, so frame 3 is the first to begin so.
constexpr std::string_view kLedge = "P.........\n#\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.";
constexpr Movement kQuick{.max_speed = 8, .instant_run = true};

Frames jumps_off_ledge(int press_frame, int coyote_frames) {
  Movement tuning = kQuick;
  tuning.coyote_frames = coyote_frames;
  const std::string script = std::to_string(press_frame - 1) + " right\n3 right jump";
  return frames_with(play(kLedge, script, tuning), Event::jump);
}

TEST(Coyote, LastsExactlyItsFrames) {
  EXPECT_THAT(jumps_off_ledge(8, 6), ElementsAre(8));
  EXPECT_THAT(jumps_off_ledge(9, 6), IsEmpty());
  EXPECT_THAT(jumps_off_ledge(3, 1), ElementsAre(3));
  EXPECT_THAT(jumps_off_ledge(4, 1), IsEmpty());
}

TEST(Coyote, ZeroIsOff) {
  EXPECT_THAT(jumps_off_ledge(2, 0), ElementsAre(2));
  EXPECT_THAT(jumps_off_ledge(3, 0), IsEmpty());
}

TEST(Coyote, AJumpUsesItUp) {
  EXPECT_THAT(frames_with(play(kFlat, "1 jump\n1\n1 jump"), Event::jump), ElementsAre(1));
  EXPECT_THAT(frames_with(play(kLedge, "2 right\n1 jump\n1\n1 jump", kQuick), Event::jump),
              ElementsAre(3));
}

TEST(Coyote, AWallGrantsNone) {
  const Trace trace = play("#P#\n#.#\n#.#\n#.#\n#.#\n#.#", "8 right\n4 right jump");
  EXPECT_TRUE(trace[8].contacts.wall);
  EXPECT_THAT(frames_with(trace, Event::jump), IsEmpty());
}

// Lands on frame 14, so frame 15 is the first on which a jump can start.
constexpr std::string_view kDrop = "P\n.\n.\n#";

Frames jumps_after_press(int press_frame, int buffer_frames) {
  const std::string script = std::to_string(press_frame - 1) + "\n20 jump";
  return frames_with(play(kDrop, script, {.buffer_frames = buffer_frames}), Event::jump);
}

TEST(Buffer, KeepsAPressExactlyItsFrames) {
  ASSERT_THAT(frames_with(play(kDrop, "20"), Event::land), ElementsAre(14));
  EXPECT_THAT(jumps_after_press(9, 6), ElementsAre(15));
  EXPECT_THAT(jumps_after_press(8, 6), IsEmpty());
  EXPECT_THAT(jumps_after_press(15, 0), ElementsAre(15));
  EXPECT_THAT(jumps_after_press(14, 0), IsEmpty());
}

TEST(Buffer, APressThatWasLetGoIsAShortHop) {
  const Trace trace = play(kDrop, "11\n1 jump\n3");
  EXPECT_NEAR(trace[15].motor.velocity.y, -6.5 * 0.45 + 0.35, kRounding);
}

TEST(Jump, HoldingNeverJumpsAgain) {
  const Trace trace = play(kFlat, "200 jump", {.buffer_frames = 100});
  EXPECT_THAT(frames_with(trace, Event::jump), ElementsAre(1));
  EXPECT_THAT(frames_with(trace, Event::land), ElementsAre(37));
}

}  // namespace
}  // namespace hangtime

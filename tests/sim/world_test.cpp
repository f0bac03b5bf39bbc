// Springs, spikes, checkpoints and the goal.
#include <algorithm>

#include "formats/trace.hpp"
#include "support/checks.hpp"
#include "support/scenes.hpp"

namespace hangtime {
namespace {

constexpr Movement kRocket{.grav = 1000, .max_speed = 1000, .max_fall = 1000, .instant_run = true};

double highest(const Trace& trace) {
  return std::ranges::min(trace, {}, [](const World& w) { return w.body.feet.y; }).body.feet.y;
}

TEST(Spring, ThrowsToOneHeightWhateverJumpDoes) {
  const std::string_view room = "P\n.\nS\n#";
  const Movement tuning{.jump_cut = 0, .jump_hold_frames = 30, .release_grav_scale = 4};
  // From the spring's top at 40: 9.65 + 9.3 + ... + 0.2.
  for (const char* script : {"60", "60 jump", "15 jump\n45", "10\n1 jump\n49", "13\n2 jump\n45"}) {
    const Trace trace = play(room, script, tuning);
    EXPECT_EQ(frames_with(trace, Event::spring), Frames{12}) << script;
    EXPECT_NEAR(highest(trace), 40 - 137.9, kRounding) << script;
  }
}

TEST(Spring, EndsTheJumpThatLandedOnIt) {
  const Trace trace = play("PS\n##", "20 jump right\n15 jump\n20");
  const Frames springs = frames_with(trace, Event::spring);
  ASSERT_EQ(springs.size(), 1U);
  EXPECT_NEAR(trace.back().motor.velocity.y, -10 + 0.35 * (55 - springs[0]), kRounding);
}

TEST(Spring, WalkedIntoFiresOnceAndLeavesNoCoyoteTime) {
  const Trace trace = play("PS\n##", "4 right\n10 jump");
  EXPECT_EQ(frames_with(trace, Event::spring), Frames{4});
  EXPECT_THAT(frames_with(trace, Event::jump), IsEmpty());
  EXPECT_FALSE(trace[4].contacts.grounded());
}

TEST(Triggers, NoSpeedSkipsOne) {
  EXPECT_EQ(frames_with(play("P..^....\n########", "1 right", kRocket), Event::die), Frames{1});
  EXPECT_EQ(frames_with(play("P..G....\n########", "1 right", kRocket), Event::goal), Frames{1});
  const Trace bounce = play("P\nS\n.\n^\n#", "1", kRocket);
  EXPECT_EQ(frames_with(bounce, Event::spring), Frames{1});
  EXPECT_THAT(frames_with(bounce, Event::die), IsEmpty());
}

TEST(Triggers, WhatLiesBeyondSpikesIsNotReached) {
  const World world = play("P.C.C.^.C.G\n###########", "1 right", kRocket)[1];
  EXPECT_FALSE(world.finished);
  EXPECT_EQ(world.body.feet, (Vec2{72, 16}));
  EXPECT_EQ(trace_row(1, world), "1,72,16,0,0,1,checkpoint+die\n");
}

TEST(Respawn, FollowsAFallOutOfTheBottom) {
  const Trace trace = play("P\n.", "14");
  EXPECT_EQ(frames_with(trace, Event::die), Frames{13});
  EXPECT_EQ(trace[13].body.feet, (Vec2{8, 16}));
  EXPECT_EQ(trace[13].motor, Motor{});
}

TEST(Respawn, ForgetsAPressMadeBeforeDeath) {
  const Movement patient{.coyote_frames = 0, .buffer_frames = 100};
  const Trace trace = play("P.\n#.\n..", "12 right\n60 jump", patient);
  EXPECT_EQ(frames_with(trace, Event::die).size(), 1U);
  EXPECT_THAT(frames_with(trace, Event::jump), IsEmpty());
}

TEST(Respawn, OnRequestGoesToTheCheckpointOrAfterTheGoalToTheStart) {
  const Room room = room_of("..C.....\nP.C....G\n########");
  const Trace trace = play_script(room, parse_script("60 right", ""), {});
  EXPECT_EQ(frames_with(trace, Event::checkpoint), Frames{10});
  ASSERT_EQ(frames_with(trace, Event::goal), Frames{32});
  EXPECT_EQ(trace.back().run_steps, 32);
  EXPECT_EQ(step(trace[25], room, {}, {.pressed = {Button::respawn}}).body.feet, (Vec2{40, 32}));
  const World again = step(trace.back(), room, {}, {.pressed = {Button::respawn}});
  EXPECT_EQ(again.body.feet, room.spawn);
  EXPECT_FALSE(again.finished);
  EXPECT_EQ(again.run_steps, 0);
}

TEST(DefaultLevel, ItsRouteUsesEveryMechanicAndReachesTheGoal) {
  const Trace trace = play_script(shipped_level("").room, recorded_route(), {});
  for (const Event event : {Event::jump, Event::drop, Event::spring, Event::checkpoint}) {
    EXPECT_FALSE(frames_with(trace, event).empty());
  }
  EXPECT_THAT(frames_with(trace, Event::die), IsEmpty());
  EXPECT_TRUE(trace.back().finished);
}

// CI runs this optimised and not. It changes only if the level, its route or the rules do.
TEST(DefaultLevel, EveryBuildPrintsTheSameTrace) {
  const Room room = shipped_level("").room;
  EXPECT_EQ(hash_of(play_script(room, recorded_route(), {})), 14057834994436237813U);
}

}  // namespace
}  // namespace hangtime

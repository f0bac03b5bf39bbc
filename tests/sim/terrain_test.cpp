// Ramps, ice, ladders, side springs and bumpers.
#include <algorithm>

#include "support/checks.hpp"
#include "support/scenes.hpp"

namespace hangtime {
namespace {

// Slopes of 1/4 to 2, with joins, a sharp crest, a flat one and a sharp valley.
constexpr std::string_view kHills = R"(
..........!!..............
........../\..............
........./##\...../##\~...
......./~####\~../#####\~.
.P./~~~########\/#########
##########################)";

void expect_always_grounded(const Trace& trace) {
  for (std::size_t frame = 0; frame < trace.size(); ++frame) {
    ASSERT_TRUE(trace[frame].contacts.grounded()) << frame;
    ASSERT_EQ(trace[frame].events, Events{}) << frame;
  }
}

TEST(Ramps, TheBodyKeepsToTheGroundAndItsSpeedBothWays) {
  for (const double speed : {0.7, 3.5, 8.0, 47.3, 1000.0}) {
    for (const double width : {1.0, 12.0, 16.0, 37.0}) {
      const Movement tuning{.max_speed = speed, .instant_run = true, .body_width = width};
      const Trace trace = play(kHills, "600 right\n600 left", tuning);
      SCOPED_TRACE(testing::Message() << speed << " px/frame, " << width << " px wide");
      expect_always_grounded(trace);
      EXPECT_EQ(trace[600].body.box().right, 26 * 16);
      EXPECT_NEAR(trace.back().body.feet.y, 80, kRounding);
      for (std::size_t frame = 1; trace[frame].body.box().right < 26 * 16; ++frame) {
        ASSERT_NEAR(trace[frame].body.feet.x, 24 + speed * static_cast<double>(frame), 1e-6);
      }
    }
  }
}

TEST(Ramps, TheBodyStandsStillOnEachByItsCorner) {
  for (int steps = 5; steps < 110; steps += 3) {
    const Trace trace = play(kHills, std::to_string(steps) + " right\n30", {.instant_run = true});
    EXPECT_EQ(trace.back().body, trace[static_cast<std::size_t>(steps)].body);
  }
  const World world = play("P/\n##", "1 right", {.max_speed = 8, .instant_run = true}).back();
  EXPECT_EQ(world.body.feet, (Vec2{16, 10}));
}

TEST(Ramps, AreLandedOnAtAnySpeedAndJumpedFrom) {
  EXPECT_EQ(play(".P.\n...\n./.\n...", "1", {.grav = 999, .max_fall = 999})[1].body.feet.y, 34);
  const Trace jump = play(".P.\n./.\n###", "9\n1 jump");
  EXPECT_EQ(jump.back().body.feet, (Vec2{24, 18 - 6.15}));
}

TEST(Ramps, TheirHighSideIsAWallAndACeilingStopsAClimb) {
  EXPECT_EQ(play("P.\\\n###", "30 right").back().body.feet, (Vec2{26, 16}));
  // 2 px of headroom, so the corner gets 2 px up the ramp.
  EXPECT_EQ(play("####\nP./#\n####", "30 right").back().body.feet, (Vec2{28, 30}));
}

TEST(Ramps, OneThatEndsInTheAirIsALedge) {
  const Trace trace = play("P....\n#\\...\n.....\n.....\n#####", "60 right");
  EXPECT_EQ(frames_with(trace, Event::land).size(), 1U);
}

TEST(Ramps, TheirJoinsAreNoWallsToJumpOff) {
  const Movement tuning{.wall_jump_speed = 5, .wall_jump_reach = 8};
  const Trace trace = play("...../###\n..../####\n.../#####\n.P/######\n#########",
                           "1 right jump\n7 right\n1 right jump\n7 right\n1 right jump", tuning);
  EXPECT_GT(trace.back().body.feet.x, 64);
  for (const World& world : trace) {
    EXPECT_EQ(world.contacts.wall_side, 0);
  }
}

TEST(Ramps, NoSpeedSkipsWhatIsOnAHill) {
  const Movement fast{.max_speed = 1000, .instant_run = true};
  EXPECT_TRUE(play("...*....\n../#\\...\nP/###\\..\n########", "1 right", fast)[1].berries[0]);
}

TEST(Ice, ScalesAccelerationAndFrictionUnlessAFootHasGrip) {
  const Trace trace = play(".P..\nIIII", "2 right\n1", {.instant_run = true, .ice_grip = 0.25});
  EXPECT_NEAR(trace[2].motor.velocity.x, 0.2, kRounding);
  EXPECT_NEAR(trace[3].motor.velocity.x, 0.2 - 0.0875, kRounding);
  EXPECT_EQ(play(".P..\n#II#", "1 right", {.body_width = 20})[1].motor.velocity.x, 0.4);
  EXPECT_NEAR(play(".P..\nIIII", "2 right jump")[2].motor.velocity.x, 0.448, kRounding);
}

// The ladder's top is at y = 16, and its middle at x = 24.
constexpr std::string_view kLadder = "....\n#H##\n.H..\n.H..\nPH..\n####";

TEST(Ladder, IsClimbedAtItsSpeedLinedUpAndLeftStandingOnTop) {
  const Trace trace = play(kLadder, "3 right\n6 up right\n60 up", {.instant_run = true});
  EXPECT_EQ(trace[9].body.feet, (Vec2{24, 80 - 9}));
  EXPECT_EQ(trace.back().body.feet, (Vec2{24, 16}));
  EXPECT_EQ(std::ranges::min(trace, {}, [](const World& w) { return w.body.feet.y; }).body.feet.y,
            16);
  EXPECT_FALSE(trace.back().motor.climbing);
}

TEST(Ladder, HoldsTheBodyAndIsEnteredFromAbove) {
  const Movement tuning{.instant_run = true};
  EXPECT_EQ(play(kLadder, "4 right\n10 up\n50", tuning).back().body.feet.y, 65);
  const Trace trace = play(kLadder, "4 right\n60 up\n60 down", tuning);
  EXPECT_EQ(trace[74].body.feet.y, 31);
  EXPECT_EQ(trace.back().body.feet.y, 80);
  EXPECT_FALSE(trace.back().motor.climbing);
}

TEST(Ladder, AKeyThatIsUpAndJumpClimbsAndAJumpAloneLeaves) {
  const Movement tuning{.instant_run = true};
  const Trace climb = play(kLadder, "4 right\n5 up jump\n2\n60 up jump", tuning);
  EXPECT_THAT(frames_with(climb, Event::jump), IsEmpty());
  EXPECT_EQ(climb.back().body.feet.y, 16);
  const Trace leave = play(kLadder, "4 right\n5 up\n2 up jump", tuning);
  EXPECT_THAT(frames_with(leave, Event::jump), ElementsAre(10));
  EXPECT_NEAR(leave.back().motor.velocity.y, -5.8, kRounding);
  EXPECT_EQ(play(kLadder, "4 right\n9 up\n30 down jump", tuning).back().body.feet.y, 80);
}

TEST(SideSpring, ThrowsOnceAtAnySpeedAndLocksSteering) {
  for (const double speed : {2.0, 1000.0}) {
    const Movement tuning{.max_speed = speed, .instant_run = true};
    const Trace trace = play("..........P<\n############", "7 right", tuning);
    const Frames springs = frames_with(trace, Event::spring);
    ASSERT_EQ(springs.size(), 1U);
    const World& thrown = trace[static_cast<std::size_t>(springs[0])];
    EXPECT_EQ(thrown.body.box().right, 184);
    EXPECT_EQ(thrown.motor.velocity, (Vec2{-10, -4.5}));
    EXPECT_LT(trace.back().motor.velocity.x, -8);
  }
  EXPECT_EQ(play(">P\n##", "1 left", {.accel = 99, .max_speed = 99})[1].motor.velocity.x, 10);
  EXPECT_THAT(frames_with(play("P>\n##", "30 right"), Event::spring), IsEmpty()) << "its back";
}

TEST(Bumper, KnocksTheBodyAwayFromItsCentre) {
  const auto thrown = [](std::string_view room, std::string_view script) {
    const Trace trace = play(room, script);
    return trace.at(static_cast<std::size_t>(frames_with(trace, Event::bumper).at(0)))
        .motor.velocity;
  };
  EXPECT_EQ(thrown("P\n.\nO", "20"), (Vec2{0, -7}));
  EXPECT_EQ(thrown("O\n.\nP\n#", "9 jump"), (Vec2{0, 7}));
  const Vec2 sideways = thrown("...P.O\n######", "20 right");
  EXPECT_NEAR(sideways.x, -7 * 12 / std::sqrt(145), 1e-6);
  EXPECT_EQ(sideways.y, -4.5);
}

TEST(Bumper, ItsThrowIsNotCutAndRefillsTheDash) {
  const Trace trace = play("P\n.\nO", "1 down dash\n5", {.dash_speed = 9, .dash_eight_way = true});
  ASSERT_THAT(frames_with(trace, Event::bumper), ElementsAre(2));
  EXPECT_NEAR(trace[4].motor.velocity.y, -6.3, kRounding);
  EXPECT_FALSE(trace[4].motor.dash_spent);
}

TEST(Berries, ArePickedOnceKeptThroughADeathAndBackInANewRun) {
  const Room room = room_of("P**.^G\n######");
  const Trace trace = play_script(room, parse_script("40 right", ""), {});
  EXPECT_EQ(frames_with(trace, Event::berry).size(), 2U);
  EXPECT_FALSE(frames_with(trace, Event::die).empty());
  World world = trace.back();
  EXPECT_EQ(world.berries.count(), 2U);
  world.finished = true;
  EXPECT_TRUE(step(world, room, {}, {.pressed = {Button::respawn}}).berries.none());
}

}  // namespace
}  // namespace hangtime

// Ledges and walls. The body starts flush with a wall on its right, whose top is at y = 100.
#include "support/checks.hpp"
#include "support/shape_rooms.hpp"

namespace hangtime {
namespace {

constexpr Shape kCliff{ShapeKind::solid, {106, 100, 300, 390}};
constexpr Movement kHanger{.ledge_grab = true};
constexpr Movement kClimber{.wall_climb_speed = 1, .wall_stamina_frames = 60};

Trace at_cliff(double y, std::string_view script, const Movement& movement) {
  return play_room(room_of_shapes({100, y}, {kCliff}), script, movement);
}

TEST(Ledge, IsCaughtAtAnyFallSpeedOnlyByPushingTowardIt) {
  for (const double y : {112, 60, -500}) {
    Movement tuning = kHanger;
    tuning.max_fall = 12;
    const Room room = room_of_shapes({100, y}, {kCliff});
    World hanging = start_world(room, Physics{tuning});
    while (hanging.clock < 120) {  // a push from any higher would land on top
      hanging = step(hanging, room, Physics{tuning}, {hanging.body.feet.y > 100 ? 1.0 : 0.0});
    }
    EXPECT_EQ(state_of(hanging), MoveState::hanging) << y;
    EXPECT_NEAR(hanging.body.box().top, 100, kRounding);
  }
  EXPECT_THAT(frames_with(at_cliff(112, "20", kHanger), Event::ledge_grab), IsEmpty());
  EXPECT_THAT(frames_with(at_cliff(112, "20 right", {}), Event::ledge_grab), IsEmpty());
}

TEST(Ledge, IsCaughtWithinItsReach) {
  EXPECT_THAT(frames_with(at_cliff(118, "9 right", kHanger), Event::ledge_grab), ElementsAre(1));
  EXPECT_THAT(frames_with(at_cliff(118.1, "9 right", kHanger), Event::ledge_grab), IsEmpty());
}

TEST(Ledge, IsNotCaughtInAFastRise) {
  const auto catches = [](double floor) {
    const Room room =
        room_of_shapes({100, floor}, {kCliff, {ShapeKind::solid, {0, floor, 106, 390}}});
    return frames_with(play_room(room, "19 right jump", kHanger), Event::ledge_grab);
  };
  EXPECT_THAT(catches(140), IsEmpty());
  EXPECT_THAT(catches(172), ElementsAre(16));  // the first step that begins slower than 1.5
}

TEST(Ledge, NeedsRoomOnTop) {
  const Room room = room_of_shapes({100, 112}, {kCliff, {ShapeKind::solid, {106, 0, 300, 90}}});
  EXPECT_THAT(frames_with(play_room(room, "20 right", kHanger), Event::ledge_grab), IsEmpty());
}

TEST(Ledge, IsClimbedJumpedFromOrLetGo) {
  // One key may be both up and jump.
  const Trace climbed = at_cliff(112, "3 right\n1 up jump\n40", kHanger);
  EXPECT_THAT(frames_with(climbed, Event::jump), IsEmpty());
  EXPECT_EQ(climbed.back().body.feet.y, 100);
  EXPECT_GT(climbed.back().body.feet.x, 106);

  EXPECT_NEAR(least_y_of(at_cliff(114, "3 right\n30 jump", kHanger)), 114 - 57.15, kRounding);
  EXPECT_GT(at_cliff(112, "3 right\n1 right down\n20 right", kHanger).back().body.feet.y, 150);
  EXPECT_THAT(frames_with(at_cliff(112, "3 right\n3 left\n1 left jump", kHanger), Event::coyote),
              ElementsAre(7));
}

TEST(Ledge, OfAMovingPlatformCarriesTheBodyAndCanBeClimbed) {
  for (const Vec2 travel : {Vec2{90, 0}, Vec2{-90, 0}, Vec2{0, 90}, Vec2{0, -90}, Vec2{60, -60}}) {
    const Mover block{{ShapeKind::solid, {106, 100, 154, 132}}, travel, 50};
    const Room room = room_of_shapes({100, 112}, {}, {block});
    for (const World& world : play_room(room, "3 right\n120", kHanger)) {
      if (world.clock > 0) {
        ASSERT_NEAR(world.body.box().right, block.at(world.clock).box.left, 1e-6);
        ASSERT_NEAR(world.body.box().top, block.at(world.clock).box.top, 1e-6);
      }
    }
    for (const char* script : {"3 right\n40 up", "20 right\n40 up", "70 right\n40 up"}) {
      EXPECT_EQ(play_room(room, script, kHanger).back().contacts.mover, 0)
          << script << " " << travel.x << " " << travel.y;
    }
  }
}

TEST(WallClimb, HoldsClimbsAndTires) {
  const Trace trace = at_cliff(300, "10 grab\n30 grab up\n10 grab down\n20 grab", kClimber);
  EXPECT_EQ(trace[10].body.feet.y, 300);
  EXPECT_EQ(trace[40].body.feet.y, 270);
  EXPECT_EQ(trace[60].body.feet.y, 280);
  EXPECT_THAT(frames_with(trace, Event::tired), ElementsAre(60));
  EXPECT_EQ(state_of(trace[61]), MoveState::falling);
  EXPECT_THAT(frames_with(trace, Event::wall_grab), ElementsAre(1));
}

TEST(WallClimb, StartsFromAFloorAndEndsOnTop) {
  const Room room = room_of_shapes({99, 150}, {kCliff, {ShapeKind::solid, {0, 150, 106, 390}}});
  const World top = play_room(room, "80 grab up", kClimber).back();
  EXPECT_EQ(top.body.feet.y, 100);
  EXPECT_TRUE(top.contacts.grounded());
  EXPECT_EQ(top.motor.stamina_used, 0);
}

TEST(WallClimb, CanBeJumpedOffWithWallJumpsOff) {
  const World jumped = at_cliff(300, "5 grab\n1 grab jump", kClimber).back();
  EXPECT_NEAR(jumped.motor.velocity.y, -6.15, kRounding);
  EXPECT_EQ(jumped.motor.velocity.x, -3.5);
  EXPECT_EQ(jumped.motor.stamina_used, 6 + 60 / 4);
}

TEST(WallStick, DelaysSteeringAway) {
  const Trace trace =
      at_cliff(200, "5 right\n8 left", {.wall_slide_speed = 1, .wall_stick_frames = 6});
  EXPECT_EQ(trace[11].body.feet.x, 100);
  EXPECT_TRUE(trace[11].motor.sliding);
  EXPECT_NEAR(trace[12].body.feet.x, 99.6, kRounding);
}

TEST(WallSlide, CanNeedNoPush) {
  Movement tuning{.wall_slide_speed = 1};
  EXPECT_NEAR(at_cliff(200, "10", tuning).back().motor.velocity.y, 3.5, kRounding);
  tuning.wall_slide_auto = true;
  EXPECT_EQ(at_cliff(200, "10", tuning).back().motor.velocity.y, 1);
  EXPECT_FALSE(at_cliff(200, "10\n1 left", tuning).back().motor.sliding);
}

TEST(Wall, RefillsWhatItIsSetTo) {
  const Room room = room_of_shapes({50, 300}, {kCliff});
  for (const bool jumps : {false, true}) {
    for (const bool dash : {false, true}) {
      const Motor motor = play_room(room, "2 jump\n15 right dash",
                                    {.air_jumps = 1,
                                     .wall_refills_air_jumps = jumps,
                                     .wall_refills_dash = dash,
                                     .dash_speed = 7})
                              .back()
                              .motor;
      EXPECT_EQ(motor.air_jumps_used, jumps ? 0 : 1);
      EXPECT_EQ(motor.dash_spent, !dash);
    }
  }
}

TEST(OneWall, IsClimbedByJumpingOnlyIfAllowed) {
  std::string script;
  for (int jump = 0; jump < 8; ++jump) {
    script += "19 right jump\n1 right\n";
  }
  Movement tuning{.wall_jump_speed = 6, .wall_jump_push = 2, .wall_grace_frames = 6};
  const Room room = room_of_shapes({100, 150}, {kTallWall});
  EXPECT_LT(least_y_of(play_room(room, script, tuning)), -100);
  tuning.one_wall_climb = false;
  EXPECT_NEAR(least_y_of(play_room(room, script, tuning)), 150 - 48.45, kRounding);
  // Two walls that face each other still lead up.
  const Room shaft =
      room_of_shapes({100, 150}, {kTallWall, {ShapeKind::solid, {60, -400, 76, 200}}});
  EXPECT_THAT(frames_with(play_room(shaft, "11 left jump\n1\n11 right jump\n1\n1 jump", tuning),
                          Event::wall_jump),
              ElementsAre(1, 13, 25));
}

}  // namespace
}  // namespace hangtime

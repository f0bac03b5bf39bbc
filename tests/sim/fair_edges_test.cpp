// Edges at which a player would call the movement unfair. A fault is corrected for every tuning,
// and a matter of taste by a key, which each test tries off and on.
#include <algorithm>

#include "support/checks.hpp"
#include "support/shape_rooms.hpp"

namespace hangtime {
namespace {

TEST(Symmetry, AShaftAsWideAsTheBodyIsSlidDownEitherWay) {
  for (const char* script : {"25 left", "25 right"}) {
    const Trace trace =
        play("#P#\n#.#\n#.#\n#.#\n###", script, {.wall_slide_speed = 1, .body_width = 16});
    EXPECT_EQ(trace.back().motor.velocity.y, 1) << script;
  }
}

TEST(Symmetry, BothEdgesOfALadderCanBeGrabbed) {
  for (const double x : {96, 112}) {
    const Room room =
        room_of_shapes({x, 200}, {kLongFloor, {ShapeKind::ladder, {96, 100, 112, 200}}});
    EXPECT_NEAR(play_room(room, "10 up").back().body.feet.y, 185, kRounding) << x;
  }
}

TEST(Throw, IsNotSlowedByAWallJumpOrByLettingItGo) {
  const Room room =
      room_of_shapes({100, 180}, {kLongFloor, kTallWall, {ShapeKind::spring, {90, 192, 106, 200}}});
  const Movement tuning{.wall_jump_speed = 6};
  const Trace kicked = play_room(room, "10\n1 jump\n40", tuning);
  EXPECT_THAT(frames_with(kicked, Event::wall_jump), ElementsAre(11));
  EXPECT_EQ(least_y_of(kicked), least_y_of(play_room(room, "51", tuning)));
}

TEST(RoomSide, OnlyStopsTheBody) {
  const Movement tuning{.wall_slide_speed = 1, .wall_jump_speed = 6, .wall_climb_speed = 1};
  const std::string script = "25 left jump\n1 left\n5 left jump grab";
  // The ramp sends the search for a wall down its other path.
  const Shape ramp{ShapeKind::solid, {0, 199, 16, 200}, 1};
  for (const Room& room :
       {room_of_shapes({6, 200}, {kLongFloor}), room_of_shapes({6, 199}, {kLongFloor, ramp})}) {
    for (const World& world : play_room(room, script, tuning)) {
      EXPECT_EQ(world.contacts.wall_side, 0);
    }
  }
}

TEST(Hop, ComesDownWhereItLeftAMovingPlatform) {
  for (const bool steady : {true, false}) {
    const Mover plank{{ShapeKind::one_way, {0, 100, 48, 100}}, {200, 0}, 60, 0, steady};
    for (int wait = 1; wait < 120; wait += 7) {
      const Trace trace =
          play_room(room_of_shapes({24, 100}, {}, {plank}), std::to_string(wait) + "\n50 jump");
      for (const World& world : trace) {
        ASSERT_NEAR(world.body.feet.x, 24 + plank.offset_at(world.clock).x, 1e-6) << wait;
      }
      EXPECT_TRUE(trace.back().contacts.grounded());
    }
  }
}

TEST(Hop, CountsARisingPlatformsSpeedOnce) {
  const Mover lift{{ShapeKind::solid, {0, 300, 48, 316}}, {0, -200}, 100, 0, true};
  const Trace trace = play_room(room_of_shapes({24, 300}, {}, {lift}), "3\n1 jump");
  EXPECT_NEAR(trace[4].body.feet.y - trace[3].body.feet.y, -2 - 6.5 + 0.35, kRounding);
}

TEST(PressJustAboveAFloor, WaitsForIt) {
  // The fall of 20 px ends on step 11.
  const Room room = room_of_shapes({100, 180}, {kLongFloor, kTallWall});
  for (Movement tuning : {Movement{.air_jumps = 1}, Movement{.wall_jump_speed = 6}}) {
    EXPECT_THAT(frames_with(play_room(room, "10\n5 jump", tuning), Event::jump), ElementsAre(11));
    tuning.floor_jump_reach = 8;
    const Trace trace = play_room(room, "10\n5 jump", tuning);
    EXPECT_THAT(frames_with(trace, Event::buffer), ElementsAre(12));
    EXPECT_EQ(trace.back().motor.air_jumps_used, 0);
    EXPECT_EQ(trace.back().body.feet.x, 100);
  }
}

TEST(PressJustAboveAFloor, IsAnAirJumpOverSpikesOrIfTheFloorIsMissed) {
  const Movement tuning{.instant_run = true, .air_jumps = 1, .floor_jump_reach = 8};
  const Room spiked =
      room_of_shapes({100, 180}, {kLongFloor, {ShapeKind::hazard, {90, 199.5, 110, 200}}});
  EXPECT_THAT(frames_with(play_room(spiked, "10\n5 jump", tuning), Event::air_jump),
              ElementsAre(11));
  const Room ledge = room_of_shapes({100, 180}, {{ShapeKind::solid, {0, 200, 95, 216}}});
  EXPECT_THAT(frames_with(play_room(ledge, "9\n5 jump right", tuning), Event::air_jump),
              ElementsAre(11));
}

TEST(Crush, BySliverIsANudge) {
  const Mover lift{{ShapeKind::solid, {60, 200, 120, 216}}, {0, -100}, 100, 0, true};
  const auto ride = [&](double under, double nudge) {
    const Room room =
        room_of_shapes({100, 200}, {{ShapeKind::solid, {106 - under, 150, 200, 166}}}, {lift});
    return frames_with(play_room(room, "30", {.crush_nudge = nudge}), Event::crush);
  };
  EXPECT_THAT(ride(1, 0), ElementsAre(21));
  EXPECT_THAT(ride(1, 6), IsEmpty());
  EXPECT_THAT(ride(7, 6), ElementsAre(21));
}

TEST(Crush, BetweenAMoverAndOneThatStandsStill) {
  const Mover ram{{ShapeKind::solid, {70, 150, 90, 200}}, {20, 0}, 20, 0, true};
  const Mover post{{ShapeKind::solid, {106, 150, 126, 200}}, {}, 20};
  const Trace trace = play_room(room_of_shapes({100, 200}, {kLongFloor}, {ram, post}), "5");
  EXPECT_THAT(frames_with(trace, Event::crush), ElementsAre(5));
}

TEST(Dash, IsNudgedRoundACornerAndOntoAPlank) {
  const auto dash = [](const Shape& obstacle, double nudge) {
    return play_room(room_of_shapes({50, 200}, {obstacle}), "1 right dash\n9",
                     {.dash_nudge = nudge, .dash_speed = 7})
        .back()
        .body.feet;
  };
  const Shape overhead{ShapeKind::solid, {80, 100, 280, 186.5}};
  EXPECT_EQ(dash(overhead, 0), (Vec2{74, 200}));
  EXPECT_EQ(dash(overhead, 4), (Vec2{120, 200.5}));
  EXPECT_EQ(dash({ShapeKind::solid, {80, 197, 280, 300}}, 4), (Vec2{120, 197}));
  EXPECT_EQ(dash({ShapeKind::solid, {80, 195, 280, 300}}, 4), (Vec2{74, 200}));
  const Shape plank{ShapeKind::one_way, {80, 197, 280, 197}};
  EXPECT_EQ(dash(plank, 0), (Vec2{120, 200}));
  EXPECT_EQ(dash(plank, 4), (Vec2{120, 197}));
}

TEST(JumpUphill, LandsOnARampThatOvertakesIt) {
  const Room room =
      room_of_shapes({70, 200}, {kLongFloor, {ShapeKind::solid, {100, -100, 400, 200}, -300}});
  const Movement tuning{.max_speed = 6, .instant_run = true};
  Movement landing = tuning;
  landing.land_on_slopes = true;
  EXPECT_THAT(frames_with(play_room(room, "20 right jump", tuning), Event::land), ElementsAre(19));
  EXPECT_THAT(frames_with(play_room(room, "20 right jump", landing), Event::land), ElementsAre(13));
}

// The underside runs at 45° from (60, 60) down to (200, 200).
constexpr Shape kOverhang{ShapeKind::solid, {60, 60, 200, 200}, 0, 140};

TEST(SlopingCeiling, IsNoCornerAndNoWall) {
  const Trace trace =
      play_room(room_of_shapes({140, 200}, {kLongFloor, kOverhang}), "9 jump\n1\n20 jump",
                {.corner_correction = 6, .wall_jump_speed = 6, .wall_jump_reach = 4});
  EXPECT_NEAR(least_y_of(trace), 146 + 14, kRounding);
  for (const World& world : trace) {
    EXPECT_EQ(world.body.feet.x, 140);
    EXPECT_EQ(world.contacts.wall_side, 0);
  }
}

TEST(SlopingCeiling, IsSlidAlongInTheAirAndStopsAWalk) {
  const Trace trace = play_room(room_of_shapes({100, 125}, {kLongFloor, kOverhang}), "40 right",
                                {.grav = 0.01, .instant_run = true});
  EXPECT_NEAR(trace[10].body.feet.x, 135, kRounding);
  EXPECT_EQ(trace[10].motor.velocity.x, 3.5);
  EXPECT_NEAR(trace.back().body.feet.x, 186 - 6, 1e-6);
  EXPECT_TRUE(trace.back().contacts.grounded());
}

TEST(WalkingOffALedge, GetsNoWallJumpFromItsSide) {
  const Room room = room_of_shapes({100, 200}, {{ShapeKind::solid, {0, 200, 96, 400}}});
  Movement tuning{.max_speed = 1, .coyote_frames = 0, .instant_run = true, .wall_jump_speed = 6};
  EXPECT_THAT(frames_with(play_room(room, "3 right\n3 right jump", tuning), Event::jump),
              ElementsAre(4));
  tuning.wall_needs_approach = true;
  EXPECT_THAT(frames_with(play_room(room, "3 right\n3 right jump", tuning), Event::jump),
              IsEmpty());
}

TEST(SlideOnARecedingWall, IsSteady) {
  const Mover wall{{ShapeKind::solid, {110, 0, 126, 400}}, {100, 0}, 200, 0, true};
  const auto steps_sliding = [&](bool steady) {
    const Trace trace = play_room(room_of_shapes({100, 30}, {}, {wall}), "45 right",
                                  {.wall_slide_speed = 1, .steady_wall_slide = steady});
    return std::count_if(trace.end() - 30, trace.end(),
                         [](const World& w) { return w.motor.sliding; });
  };
  EXPECT_LT(steps_sliding(false), 20);
  EXPECT_EQ(steps_sliding(true), 30);
}

}  // namespace
}  // namespace hangtime

// The route search on rooms that each need one of the optional moves.
#include <algorithm>
#include <set>
#include <string>

#include "analysis/measure.hpp"
#include "support/routes.hpp"

namespace hangtime {
namespace {

// The room has a route with `on` that shows `event`, and has none with `off`.
void expect_route_only_with(const Room& room, const Movement& on, Event event,
                            const Movement& off = {}) {
  const auto trace = route_through(room, on);
  ASSERT_TRUE(trace);
  EXPECT_THAT(frames_with(*trace, event), testing::Not(IsEmpty()));
  EXPECT_FALSE(route_through(room, off));
}

Room room_with_cliff(double height) {
  return room_with_gap(0, height, 16, 3);
}

Room room_with_pit(double width) {
  return room_with_gap(width, 0, 16, 5);
}

Shape goal_above(Vec2 feet) {
  return {ShapeKind::goal, Body{feet, {16, 16}}.box()};
}

Shape block_at(const Box& box) {
  return {ShapeKind::solid, box};
}

TEST(LongSearch, FindsASprint) {
  expect_route_only_with(room_with_pit(220), {.sprint_speed = 6}, Event::sprint);
}

TEST(LongSearch, FindsAGlide) {
  expect_route_only_with(room_with_pit(260), {.glide_fall_speed = 1}, Event::glide);
}

// The roof leaves no room to jump, and the spikes make the body fall before it glides.
TEST(LongSearch, OpensAGlideLateInAFall) {
  const Room room = room_of(
      "########################\n"
      "P..#####################\n"
      "##.#####################\n"
      "##.#####################\n"
      "##.vvvvvvvvvvvvvvvvvvvvv\n"
      "##......................\n"
      "##......................\n"
      "##......................\n"
      "##......................\n"
      "##.....................G\n"
      "##..................####");
  expect_route_only_with(room, {.glide_fall_speed = 0.5}, Event::glide);
}

TEST(LongSearch, ClearsAGapJustInsideTheFigureWithASprintOrAGlide) {
  for (const Movement& tuning : {Movement{.sprint_speed = 6}, Movement{.glide_fall_speed = 1.5},
                                 Movement{.sprint_speed = 5, .glide_fall_speed = 2}}) {
    const double widest = *measure(tuning).widest_gap_with_moves;
    EXPECT_TRUE(route_through(room_with_gap(widest - 0.5, 0, 16, 40), tuning)) << widest;
  }
}

// The glide lasts over three seconds and ends on a wide floor, so its first jump is not tight.
TEST(LongSearch, ALongGlideIsJudgedByWhereItLands) {
  const routing::Answer answer =
      search_to_the_end(room_with_pit(900), {Physics{{.glide_fall_speed = 0.2}}});
  ASSERT_TRUE(answer.route);
  EXPECT_GE(answer.route->tightest()->frames(), 16);
}

TEST(LongSearch, FindsAPullUpOntoTheHighestLedgeThatCanBeCaught) {
  const Movement tuning{.ledge_grab = true};
  const double highest = *measure(tuning).highest_ledge_with_grab;
  expect_route_only_with(room_with_cliff(highest - 0.5), tuning, Event::ledge_grab);
  EXPECT_FALSE(route_through(room_with_cliff(highest + 0.5), tuning));
}

// The spikes leave a ledge to hang from, but no room to stand on it.
TEST(LongSearch, FindsAJumpFromAHang) {
  const Movement tuning{.ledge_grab = true};
  const double top = 200 - *measure(tuning).highest_ledge_with_grab + 4;
  const Room room = make_room({0, 0, 96, 216}, 16, {16, 200},
                              std::vector<Shape>{block_at({0, 200, 96, 216}),
                                                 block_at({64, top, 96, 200}),
                                                 {ShapeKind::hazard, {65, top - 8, 96, top}},
                                                 goal_above({40, top - 30})});
  expect_route_only_with(room, tuning, Event::ledge_grab);
}

TEST(LongSearch, AJumpToALedgeHasAWindowThatEndsAtTheCatch) {
  const Physics physics{Movement{.ledge_grab = true}};
  const Room room = room_with_cliff(*measure(physics).highest_ledge + 4);
  const routing::Floors floors(room, physics);
  const routing::Problem problem{room, physics, floors, {}};
  const routing::Answer answer = search_to_the_end(room, {physics});
  ASSERT_TRUE(answer.route);
  const auto& worlds = answer.route->worlds;
  const auto caught = std::ranges::find_if(
      worlds, [](const World& world) { return world.events.has(Event::ledge_grab); });
  const auto on_top = std::find_if(caught, worlds.end(),
                                   [](const World& world) { return world.contacts.grounded(); });
  ASSERT_NE(on_top, worlds.end());
  EXPECT_EQ(problem.footing_of(*caught), problem.footing_of(*on_top));
  EXPECT_GE(answer.route->tightest()->frames(), 8);
}

// A jump off the wall throws this body too far to come back any higher, so only its grip counts.
Movement climber_with(int stamina_frames) {
  return {.wall_jump_push = 8,
          .wall_lock_frames = 60,
          .wall_climb_speed = 1.5,
          .wall_stamina_frames = stamina_frames};
}

TEST(LongSearch, FindsAWallClimbOnlyWithTheStaminaForIt) {
  expect_route_only_with(room_with_cliff(260), climber_with(180), Event::wall_grab,
                         climber_with(40));
  EXPECT_TRUE(route_through(room_with_cliff(900), climber_with(0)));
}

TEST(LongSearch, JumpsBeforeItGrabsToSaveStamina) {
  const Measurements measured = measure(climber_with(180));
  const double height = *measured.wall_climb_height + *measured.jump_height - 4;
  EXPECT_TRUE(route_through(room_with_cliff(height), climber_with(180)));
}

TEST(LongSearch, FindsAJumpOffAClimbWithWallJumpsOff) {
  const Room room = make_room({0, 0, 160, 316}, 16, {16, 300},
                              std::vector<Shape>{block_at({0, 300, 160, 316}),
                                                 block_at({144, 100, 160, 300}),
                                                 {ShapeKind::hazard, {140, 90, 160, 100}},
                                                 goal_above({70, 110})});
  expect_route_only_with(room, {.wall_climb_speed = 1.5}, Event::wall_jump);
}

TEST(LongSearch, FindsAirJumpsThatAWallRefills) {
  expect_route_only_with(room_with_cliff(300), {.air_jumps = 1, .wall_refills_air_jumps = true},
                         Event::air_jump, {.air_jumps = 1});
}

TEST(LongSearch, FindsDashesThatAWallRefills) {
  const Movement plain{.dash_speed = 7, .dash_eight_way = true};
  Movement refilled = plain;
  refilled.wall_refills_dash = true;
  expect_route_only_with(room_with_cliff(360), refilled, Event::dash, plain);
}

TEST(LongSearch, ClimbsOneWallByJumpingOnlyIfThatIsAllowed) {
  const Movement allowed{.wall_jump_speed = 7, .wall_jump_push = 2, .wall_lock_frames = 2};
  Movement barred = allowed;
  barred.one_wall_climb = false;
  expect_route_only_with(room_with_cliff(300), allowed, Event::wall_jump, barred);
}

TEST(LongSearch, JumpsBetweenStickyWalls) {
  std::string shaft = "....G\n";
  for (int row = 0; row < 14; ++row) {
    shaft += "#...#\n";
  }
  Movement sticky{.wall_slide_speed = 1.5, .wall_jump_speed = 6};
  sticky.wall_stick_frames = 12;
  sticky.wall_slide_auto = true;
  expect_route_only_with(room_of(shaft + "#.P.#\n#####"), sticky, Event::wall_jump);
}

TEST(LongSearch, TheSideOfARoomIsNoWall) {
  std::string room = "...G......\n..====....\n";
  for (int row = 0; row < 16; ++row) {
    room += "..........\n";
  }
  EXPECT_FALSE(route_through(room_of(room + ".....P....\n##########"), preset_named("polished")));
}

TEST(LongSearch, WalksUpASlopeOnlyIfItIsNotTooSteep) {
  const Room room = make_room({0, 0, 200, 316}, 16, {16, 300},
                              std::vector<Shape>{block_at({0, 300, 200, 316}),
                                                 {ShapeKind::solid, {64, 100, 164, 300}, -200},
                                                 block_at({164, 100, 200, 300}),
                                                 goal_above({190, 100})});
  expect_route_only_with(room, {.max_slope = 2}, Event::goal, {.max_slope = 1});
}

TEST(RouteAnswers, ASlopeThatIsTooSteepPartsTwoFloors) {
  const Room room = room_of("...G\nP./#\n####");
  const auto floors_with = [&](double max_slope) {
    const routing::Floors floors(room, Physics{{.max_slope = max_slope}});
    std::set<int> distinct;
    for (const Shape& patch : floors.patches()) {
      if (floors.can_stand_on(patch)) {
        distinct.insert(floors.floor_of(patch));
      }
    }
    return distinct.size();
  };
  EXPECT_EQ(floors_with(1), 1U);
  EXPECT_EQ(floors_with(0.9), 2U);
}

TEST(LongSearch, FindsALaunchOffACrest) {
  const Room room = make_room({0, 0, 480, 216}, 16, {16, 200},
                              std::vector<Shape>{block_at({0, 200, 480, 216}),
                                                 {ShapeKind::solid, {160, 152, 208, 200}, -48},
                                                 block_at({208, 152, 480, 200}),
                                                 goal_above({300, 110})});
  const Movement no_jump{.max_speed = 6, .jump_speed = 1};
  Movement thrown = no_jump;
  thrown.crest_launch_speed = 4;
  expect_route_only_with(room, thrown, Event::crest, no_jump);
}

// The goal is inside the box of the ceiling, but below its slope.
TEST(LongSearch, PassesUnderASlopingCeiling) {
  const auto room_with = [](double under_tilt) {
    return make_room({0, 0, 200, 116}, 16, {16, 100},
                     std::vector<Shape>{block_at({0, 100, 200, 116}),
                                        {ShapeKind::solid, {48, -200, 200, 100}, 0, under_tilt},
                                        goal_above({120, 100})});
  };
  const Room room = room_with(76);
  EXPECT_TRUE(route_through(room, {}));
  EXPECT_FALSE(route_through(room_with(0), {}));
  const routing::Floors floors(room, Physics{});
  EXPECT_TRUE(std::ranges::any_of(floors.patches(), [&](const Shape& patch) {
    return patch.box.top == 100 && patch.box.left >= 112 && floors.can_stand_on(patch);
  }));
}

TEST(LongSearch, FindsAStompWithJumpHeld) {
  const Room room = room_of(
      "...........G\n"
      "..........##\n..........##\n..........##\n..........##\n"
      "..........##\n..........##\n..........##\n"
      "P......&..##\n"
      "############");
  expect_route_only_with(room, {.stomp_held_speed = 10}, Event::stomp, {.stomp_held_speed = 4.5});
}

// The creature crosses a pit, and is within a jump of the near side for only a part of its trip.
TEST(LongSearch, WaitsForACreatureToBounceOn) {
  const std::vector<Shape> shapes{block_at({0, 200, 48, 216}), block_at({340, 200, 400, 216}),
                                  goal_above({390, 200})};
  const Mover creature{.shape = {ShapeKind::hazard, {190, 200, 202, 210}},
                       .travel = {0, 300},
                       .frames = 300,
                       .phase = 200,
                       .steady = true};
  const auto trace =
      route_through(make_room({0, 0, 400, 216}, 16, {16, 200}, shapes, {}, {creature}), {});
  ASSERT_TRUE(trace);
  EXPECT_THAT(frames_with(*trace, Event::stomp), testing::Contains(testing::Gt(300)));
  EXPECT_FALSE(route_through(make_room({0, 0, 400, 216}, 16, {16, 200}, shapes), {}));
}

// The tunnel is too low to jump in, so the creature can only be passed at the shaft in its roof.
TEST(LongSearch, TimesItsWayPastACreatureInATunnel) {
  EXPECT_TRUE(route_through(
      room_of("############\n######.#####\n######.#####\nP.....&....G\n############"), {}));
  EXPECT_FALSE(route_through(room_of("############\nP.....&....G\n############"), {}));
}

}  // namespace
}  // namespace hangtime

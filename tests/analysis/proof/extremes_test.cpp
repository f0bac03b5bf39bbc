// Scripted play that needs one particular term of the bound. Random play seldom finds these.
#include <gtest/gtest.h>

#include "analysis/proof/wandering.hpp"
#include "support/shape_rooms.hpp"

namespace hangtime {
namespace {

constexpr Shape kShortFloor{ShapeKind::solid, {0, 200, 100, 216}};
constexpr Shape kRampUp{ShapeKind::solid, {100, 168, 132, 200}, -32};

Room wide_room(Vec2 spawn, const std::vector<Shape>& shapes) {
  return make_room({0, 0, 2400, 1000}, 16, spawn, shapes);
}

// Expects the play to have all of those events, and to stay inside the bound.
void expect_inside_bound(const Room& room, const Movement& movement, std::string_view script,
                         std::initializer_list<Event> events) {
  const Trace trace = play_room(room, script, movement);
  for (const Event event : events) {
    EXPECT_TRUE(std::ranges::any_of(trace, [&](const World& w) { return w.events.has(event); }))
        << "event " << static_cast<int>(event);
  }
  proving::Prover bound(room, Physics{movement}, std::nullopt, 50'000'000);
  finish(bound);
  ASSERT_FALSE(bound.may_reach({100, -1e6}));  // or there is no bound to leave
  for (const World& world : trace) {
    const Vec2 feet = world.body.feet;
    ASSERT_TRUE(bound.may_reach(feet)) << "x " << feet.x << ", y " << feet.y;
  }
}

TEST(Bound, CountsAChainOfCornerNudges) {
  std::vector<Shape> shapes{kShortFloor};
  for (int stair = 0; stair < 14; ++stair) {
    const double bottom = 180 - 6 * stair;
    shapes.emplace_back(ShapeKind::solid, Box{0, bottom - 6, 105.0 + 11 * stair, bottom});
  }
  expect_inside_bound(wide_room({100, 200}, shapes), {.max_speed = 0.1, .corner_correction = 12},
                      "30 jump", {Event::corner});
}

TEST(Bound, CountsACoyoteJumpAfterACrestLaunch) {
  const Movement movement{
      .accel = 8, .max_speed = 8, .jump_speed = 8, .coyote_frames = 20, .crest_launch_speed = 1};
  expect_inside_bound(wide_room({20, 200}, {kShortFloor, kRampUp}), movement,
                      "32 right\n40 right jump", {Event::crest, Event::coyote});
}

// A ceiling stops the jump, so the crest launches a body whose hold time has only just begun.
TEST(Bound, CountsACrestLaunchWithinAJump) {
  const Room room =
      wide_room({20, 200}, {kShortFloor, kRampUp, {ShapeKind::solid, {60, 140, 110.5, 163}}});
  Movement movement{
      .accel = 8, .max_speed = 8, .jump_speed = 2, .coyote_frames = 0, .crest_launch_speed = 1};
  movement.jump_hold_frames = 30;
  expect_inside_bound(room, movement, "11 right\n70 right jump", {Event::crest});
  movement.jump_hold_frames = 0;
  movement.run_jump_grav_scale = 0.5;
  expect_inside_bound(room, movement, "11 right\n70 right jump", {Event::crest});
}

TEST(Bound, CountsADashThatTheFloorRefills) {
  const Movement movement{.jump_speed = 0,
                          .coyote_frames = 0,
                          .dash_speed = 8,
                          .dash_frames = 20,
                          .dash_cooldown_frames = 0};
  expect_inside_bound(wide_room({96, 200}, {kShortFloor}), movement,
                      "1 right dash\n19 right\n1 right dash\n30 right", {Event::dash});
}

// Under this roof, the first step of an upward dash stays on the floor.
constexpr Shape kSnugRoof{ShapeKind::solid, {0, 170, 100, 186}};
constexpr Movement kLongDashes{.grav = 1,
                               .jump_speed = 1,
                               .dash_speed = 8,
                               .dash_frames = 40,
                               .dash_end_speed = 0,
                               .dash_cooldown_frames = 0,
                               .dash_eight_way = true};

TEST(Bound, CountsAnUpwardDashThatTheFloorRefills) {
  expect_inside_bound(wide_room({100, 200}, {kShortFloor, kSnugRoof}), kLongDashes,
                      "1 up right dash\n39 up\n1 up dash\n39 up", {Event::dash});
}

TEST(Bound, CountsARefilledDashWithinWallGrace) {
  Movement movement = kLongDashes;
  movement.wall_jump_speed = 16;
  movement.wall_grace_frames = 100;
  const Shape wall{ShapeKind::solid, {120, 170, 130, 200}};
  expect_inside_bound(wide_room({100, 200}, {kShortFloor, kSnugRoof, wall}), movement,
                      "1 up right dash\n39 up\n1 up dash\n39 up\n30 jump", {Event::wall_jump});
}

TEST(Bound, CountsWallGraceThatOutlastsALadder) {
  const Movement movement{.grav = 0.8,
                          .jump_speed = 4,
                          .wall_jump_speed = 12,
                          .wall_grace_frames = 70,
                          .climb_speed = 4};
  const Room room = wide_room({100, 200}, {kShortFloor,
                                           {ShapeKind::solid, {106, 170, 122, 200}},
                                           {ShapeKind::ladder, {92, -40, 108, 200}}});
  expect_inside_bound(room, movement, "57 up\n4 left\n30 jump", {Event::wall_jump});
}

// Two dashes lead to the wall within coyote time. It gives a third, for the top of a floaty jump.
// The hazard keeps the bound from jumping off the top of the wall instead.
TEST(Bound, CountsARunningJumpAfterAWallRefill) {
  const Movement movement{.max_speed = 4,
                          .coyote_frames = 300,
                          .instant_run = true,
                          .run_jump_grav_scale = 0.1,
                          .wall_refills_dash = true,
                          .dash_speed = 4,
                          .dash_frames = 120,
                          .dash_cooldown_frames = 0};
  const Room room = wide_room({100, 200}, {kShortFloor,
                                           {ShapeKind::solid, {1060, 150, 1070, 190}},
                                           {ShapeKind::hazard, {1040, 130, 1090, 150}}});
  expect_inside_bound(room, movement,
                      "1 right dash\n119 right\n1 right dash\n131 right\n186 right jump\n"
                      "1 right dash\n140 right",
                      {Event::coyote});
}

// The slide ends one fall, and coyote time lasts through a second one.
TEST(Bound, CountsCoyoteTimeAfterAWallSlide) {
  const Movement movement{.max_speed = 4,
                          .jump_speed = 8,
                          .max_fall = 16,
                          .coyote_frames = 100,
                          .instant_run = true,
                          .wall_slide_speed = 0.5,
                          .wall_jump_speed = 1};
  const Room room = wide_room({100, 200}, {kShortFloor,
                                           {ShapeKind::solid, {190, 244, 192, 262}},
                                           {ShapeKind::hazard, {185, 234, 197, 244}}});
  expect_inside_bound(room, movement, "66 right\n90 right jump", {Event::coyote});
}

// A stomp lifts the body onto the creature, so its straight line can rise further than any step.
TEST(Bound, CountsAStompOnATallCreature) {
  const Movement fast{.accel = 100, .max_speed = 100};
  const std::vector<Shape> shapes{
      {ShapeKind::solid, {0, 300, 100, 316}},
      {ShapeKind::solid, {0, 0, 100, 280}},
      {ShapeKind::goal, {66, 230, 74, 250}},
      {ShapeKind::berry, {30, 290, 34, 294}}};  // a step looks for triggers only if one is near
  const Room room =
      room_of_shapes({20, 300}, shapes, {}, {Mover{{ShapeKind::hazard, {110, 200, 130, 420}}, {}}});
  ASSERT_TRUE(play_room(room, "1 right", fast).back().finished);
  EXPECT_FALSE(proof_for(room, fast));
}

// The stomp's straight line crosses the trigger, which then throws the body from far above it.
TEST(Bound, CountsAThrowFromACreaturesBack) {
  const Movement movement{.accel = 100, .max_speed = 100, .knock_lift = 12};
  for (const ShapeKind kind : {ShapeKind::spring_left, ShapeKind::bumper}) {
    const std::vector<Shape> shapes{{ShapeKind::solid, {0, 300, 100, 316}},
                                    {kind, {40, 240, 60, 260}},
                                    {ShapeKind::berry, {30, 290, 34, 294}}};
    const Room room = make_room({0, 0, 640, 1000}, 16, {20, 300}, shapes, {},
                                {Mover{{ShapeKind::hazard, {110, 0, 130, 620}}, {}}});
    expect_inside_bound(room, movement, "1 right\n40",
                        {Event::stomp, kind == ShapeKind::bumper ? Event::bumper : Event::spring});
  }
}

TEST(Bound, CountsAStepUpThatEndsInAHazard) {
  const Movement movement{.jump_speed = 0, .step_up = 12};
  const Room room = room_of_shapes({50, 200}, {kLongFloor,
                                               {ShapeKind::solid, {100, 188, 200, 200}},
                                               {ShapeKind::hazard, {60, 160, 240, 176}},
                                               {ShapeKind::goal, {90, 176, 98, 180}}});
  ASSERT_TRUE(play_room(room, "30 right", movement).back().finished);
  EXPECT_FALSE(proof_for(room, movement));
}

// The body steps up through the hazard, but the stomp's straight line passes below it.
TEST(Bound, CountsAStompThatSkipsADeadlyStep) {
  const Movement movement{.grav = 20,
                          .accel = 100,
                          .max_speed = 100,
                          .jump_speed = 0,
                          .max_fall = 20,
                          .step_up = 12,
                          .stomp_speed = 0,
                          .stomp_held_speed = 0};
  const std::vector<Shape> shapes{{ShapeKind::solid, {0, 200, 60, 216}},
                                  {ShapeKind::solid, {60, 188, 62, 400}},
                                  {ShapeKind::hazard, {50, 170, 72, 186.5}},
                                  {ShapeKind::solid, {200, 240, 640, 256}},
                                  {ShapeKind::goal, {500, 224, 516, 240}}};
  const Room room =
      room_of_shapes({20, 200}, shapes, {}, {Mover{{ShapeKind::hazard, {110, 206, 130, 230}}, {}}});
  ASSERT_TRUE(play_room(room, "6 right", movement).back().finished);
  EXPECT_FALSE(proof_for(room, movement));
}

}  // namespace
}  // namespace hangtime

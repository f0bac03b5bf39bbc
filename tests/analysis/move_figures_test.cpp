// The figures of the optional moves, against scripts played in drawn rooms.
#include "analysis/measure.hpp"
#include "analysis/reach_chart.hpp"
#include "cli/measure_report.hpp"
#include "support/checks.hpp"
#include "support/scenes.hpp"

namespace hangtime {
namespace {

// The px from where the feet are on frame `take_off` to where they next land.
double jump_length(const std::string& script, std::size_t take_off, const Movement& movement) {
  const Trace trace = play("P\n" + std::string(80, '#'), script, movement);
  const auto landing = static_cast<std::size_t>(frames_with(trace, Event::land).at(0));
  return trace.at(landing).body.feet.x - trace.at(take_off).body.feet.x;
}

double highest_feet(const Trace& trace) {
  return std::ranges::min(trace, {}, [](const World& world) { return world.body.feet.y; })
      .body.feet.y;
}

TEST(MoveFigures, AreReportedOnlyWhileTheirMoveIsOn) {
  Movement movement;
  movement.glide_fall_speed = 1;
  Warnings warnings;
  const std::string json = measurements_json(measure(movement), 16, warnings);
  EXPECT_THAT(json, HasSubstr("\"glide_distance_tiles\": "));
  for (const char* word : {"sprint", "grab", "climb", "hill", "stomp"}) {
    EXPECT_THAT(json, testing::Not(HasSubstr(word)));
  }
  EXPECT_THAT(warnings, IsEmpty());
  movement.stomp_speed = 5;
  EXPECT_TRUE(measure(movement).has_stomp);
  EXPECT_FALSE(measure(scaled_to_tile({}, 32)).has_stomp);
}

TEST(MoveFigures, ASprintAndAGlideLeaveThePlainJumpAlone) {
  Movement movement;
  movement.apex_speed = 1.5;
  movement.apex_grav_scale = 0.5;
  const Measurements plain = measure(movement);
  movement.sprint_speed = 5;
  movement.sprint_accel = 0.25;
  movement.glide_fall_speed = 2;
  const Measurements measured = measure(movement);
  EXPECT_EQ(measured.air_frames, plain.air_frames);
  EXPECT_EQ(measured.jump_distance, plain.jump_distance);
  EXPECT_EQ(measured.widest_gap_with_coyote, plain.widest_gap_with_coyote);

  EXPECT_EQ(measured.sprint_top_speed, 5);
  EXPECT_EQ(measured.frames_to_sprint_speed, 20);
  EXPECT_EQ(measured.sprint_jump_distance, 5 * plain.air_frames.value_or(0));
  EXPECT_NEAR(measured.glide_distance.value_or(0),
              jump_length("30 right\n99 right jump", 30, movement), kRounding);
  const double both = jump_length("30 right sprint\n99 right jump sprint", 30, movement);
  EXPECT_GT(measured.widest_gap_with_moves, both);
  EXPECT_GT(reach_chart(movement).rows.back().gap_with_moves, both + 100) << "four tiles down";
}

TEST(MoveFigures, TheHighestGrabIsCaughtAndNoHigher) {
  for (const char* preset : {"default", "polished", "mario-like"}) {
    Tuning tuning = preset_named(preset);
    tuning.ledge_grab = true;
    const auto catches = [&](double height) {
      const std::array shapes{Shape{ShapeKind::solid, {0, 0, 900, 16}},
                              Shape{ShapeKind::solid, {400, -height, 900, 0}}};
      const Room room = make_room({0, -400, 900, 16}, 16, {8, 0}, shapes);
      World world = start_world(room, Physics{tuning});
      while (world.body.feet.x < 370) {
        world = step(world, room, Physics{tuning}, {.dir = 1});
      }
      for (int frame = 1; frame < 90; ++frame) {
        world = step(world, room, Physics{tuning}, jump_input(1, frame, 90));
      }
      return state_of(world) == MoveState::hanging;
    };
    const double highest = measure(tuning).highest_ledge_with_grab.value_or(0);
    EXPECT_TRUE(catches(highest - 0.01)) << preset;
    EXPECT_FALSE(catches(highest + 0.01)) << preset;
  }
}

TEST(MoveFigures, AClimbEndsWithTheStamina) {
  Movement movement;
  movement.wall_climb_speed = 1;
  movement.wall_stamina_frames = 30;
  const Trace trace = play(".#\n.#\n.#\n.#\nP#\n##", "9 right\n60 right up grab", movement);
  EXPECT_NEAR(measure(movement).wall_climb_height.value_or(0), 80 - highest_feet(trace), kRounding);
  movement.wall_stamina_frames = 0;
  EXPECT_FALSE(measure(movement).wall_climb_height);
}

TEST(MoveFigures, SlopeSpeedsAreOnTheSteepestSlopeThatCanBeWalked) {
  Movement movement;
  movement.uphill_speed_scale = 0.5;
  movement.downhill_speed_scale = 1.5;
  EXPECT_EQ(measure(movement).uphill_speed, 1.75);
  EXPECT_EQ(measure(movement).downhill_speed, 5.25);
  movement.max_slope = 0.5;
  EXPECT_EQ(measure(movement).uphill_speed, 2.625);
  movement.slope_pull = 2;
  EXPECT_EQ(measure(movement).uphill_speed, 0);
}

TEST(MoveFigures, AStompBouncesHigherWithJumpHeld) {
  const Measurements measured = measure({}, true);
  // Twelve steps of 4.5, and nineteen of 7, less 0.35 more on each.
  EXPECT_NEAR(measured.stomp_height.value_or(0), 26.7, kRounding);
  EXPECT_NEAR(measured.stomp_held_height.value_or(0), 66.5, kRounding);
}

}  // namespace
}  // namespace hangtime

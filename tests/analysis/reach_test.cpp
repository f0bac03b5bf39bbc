// The measured ledges and gaps, against real rooms and every timing of the jump.
#include "analysis/measure.hpp"
#include "analysis/reach_chart.hpp"
#include "support/checks.hpp"
#include "support/scenes.hpp"

namespace hangtime {
namespace {

constexpr double kHair = 0.01;  // px

// The near floor's top is at y = 0 and ends at x = 0.
Room room_with_far_floor(double left, double top) {
  const std::array floors{Shape{ShapeKind::solid, {-2000, 0, 0, 500}},
                          Shape{ShapeKind::solid, {left, top, 2000, 500}}};
  return make_room({-2000, -2000, 2000, 500}, 64, {-1000, 0}, floors);
}

// At top speed, with `to_edge` px to go until no part of the body is over the near floor.
World running_at(const Room& room, const Movement& tuning, double to_edge) {
  World world = start_world(room, Physics{tuning});
  world.body.feet.x = tuning.body_width / 2 - to_edge;
  world.motor.velocity.x = tuning.max_speed;
  return world;
}

// Holds right, and jump from the first of the `presses` on.
bool gets_onto(const Room& room, const Movement& tuning, World world, const Frames& presses) {
  const Box far = room.grid.shapes().back().box;
  for (int frame = 0; frame < 300 && !world.events.has(Event::die); ++frame) {
    const bool pressed = std::ranges::count(presses, frame) > 0;
    world = step(world, room, Physics{tuning},
                 {.dir = 1,
                  .held = Buttons{}.with(Button::jump, frame >= presses.front()),
                  .pressed = Buttons{}.with(Button::jump, pressed)});
    if (world.contacts.grounded() && world.body.feet.y == far.top &&
        world.body.box().right > far.left) {
      return true;
    }
  }
  return false;
}

bool clears_gap(const Movement& tuning, double gap, double top = 0) {
  const Room room = room_with_far_floor(gap, top);
  for (const double share : {0.001, 0.3, 0.7}) {
    for (int press = 0; press <= tuning.coyote_frames + 2; ++press) {
      if (gets_onto(room, tuning, running_at(room, tuning, share), {press})) {
        return true;
      }
    }
  }
  return false;
}

Tuning without_moves(Tuning tuning) {
  tuning.wall_jump_speed = tuning.dash_speed = tuning.sprint_speed = tuning.glide_fall_speed = 0;
  tuning.ledge_grab = false;
  tuning.air_jumps = 0;
  return tuning;
}

TEST(Reach, EveryPresetClearsItsWidestGapAndNoWider) {
  for (const Preset& preset : source_resources().presets.list()) {
    Tuning tuning = without_moves(preset_named(preset.name));
    const Measurements measured = measure(tuning);
    for (const auto figure : {measured.widest_gap_with_coyote, measured.widest_gap}) {
      EXPECT_TRUE(clears_gap(tuning, figure.value_or(0) - kHair)) << preset.name;
      EXPECT_FALSE(clears_gap(tuning, figure.value_or(0) + kHair)) << preset.name;
      tuning.coyote_frames = 0;
    }
  }
}

TEST(Reach, EveryPresetGetsOntoItsHighestLedgeAndNoHigher) {
  for (const Preset& preset : source_resources().presets.list()) {
    const Tuning tuning = without_moves(preset_named(preset.name));
    const auto climbs = [&](double height) {
      const Room room = room_with_far_floor(0, -height);
      return gets_onto(room, tuning, running_at(room, tuning, tuning.body_width + 20), {0});
    };
    const double highest = measure(tuning).highest_ledge.value_or(0);
    EXPECT_TRUE(climbs(highest - kHair)) << preset.name;
    EXPECT_FALSE(climbs(highest + kHair)) << preset.name;
  }
}

TEST(Reach, TheGapWithADoubleJumpIsTheWidestOfAllTimings) {
  const Movement tuning{.air_jumps = 1};
  const auto clears = [&](double gap) {
    const Room room = room_with_far_floor(gap, 0);
    bool cleared = false;
    for (int first = 0; first <= tuning.coyote_frames; ++first) {
      for (int second = 20; second < 60 && !cleared; ++second) {
        cleared = gets_onto(room, tuning, running_at(room, tuning, 0.001), {first, second});
      }
    }
    return cleared;
  };
  const double widest = measure(tuning).widest_gap_with_moves.value_or(0);
  EXPECT_TRUE(clears(widest - kHair));
  EXPECT_FALSE(clears(widest + kHair));
}

TEST(Reach, MovesAddTheirOwnHeights) {
  EXPECT_NEAR(measure({.air_jumps = 2}).highest_ledge_with_moves.value_or(0), 3 * 57.15, kRounding);
  Movement dasher{.dash_speed = 8, .dash_end_speed = 0};
  const Measurements level = measure(dasher);
  EXPECT_EQ(level.highest_ledge_with_moves, level.highest_ledge);
  EXPECT_GT(level.widest_gap_with_moves, 155.5 + 80);
  dasher.dash_eight_way = true;
  EXPECT_NEAR(measure(dasher).highest_ledge_with_moves.value_or(0), 57.15 + 80, kRounding);
}

TEST(ReachChart, EveryPresetClearsEachRowsGapAndNoWider) {
  for (const Preset& preset : source_resources().presets.list()) {
    const Tuning tuning = without_moves(preset_named(preset.name));
    const ReachChart chart = reach_chart(tuning);
    ASSERT_GT(chart.rows.size(), 4U) << preset.name;
    for (const ReachRow& row : chart.rows) {
      const double top = -row.tiles_up * tuning.tile_size;
      EXPECT_TRUE(clears_gap(tuning, row.gap.value_or(0) - kHair, top))
          << preset.name << row.tiles_up;
      EXPECT_FALSE(clears_gap(tuning, row.gap.value_or(0) + kHair, top))
          << preset.name << row.tiles_up;
    }
  }
}

TEST(ReachChart, EachRowWithADoubleJumpIsTheWidestOfAllTimings) {
  const Movement tuning{.coyote_frames = 2, .air_jumps = 1};
  const auto clears = [&](double gap, double top) {
    const Room room = room_with_far_floor(gap, top);
    bool cleared = false;
    for (int first = 0; first <= tuning.coyote_frames; ++first) {
      for (int second = 15; second < 60 && !cleared; ++second) {
        cleared = gets_onto(room, tuning, running_at(room, tuning, 0.001), {first, second});
      }
    }
    return cleared;
  };
  const ReachChart chart = reach_chart(tuning);
  EXPECT_EQ(chart.rows.at(0).tiles_up, 7);
  EXPECT_FALSE(chart.rows.at(0).gap);
  for (const ReachRow& row : chart.rows) {
    const double widest = row.gap_with_moves.value_or(0);
    EXPECT_TRUE(clears(widest - kHair, -16.0 * row.tiles_up)) << row.tiles_up;
    EXPECT_FALSE(clears(widest + kHair, -16.0 * row.tiles_up)) << row.tiles_up;
  }
}

// The route search knows nothing of the chart. Its floors are planks, so that a wall can't help.
TEST(LongSearch, FindsARouteATileInsideTheChartWithADashAndNoneATileOutside) {
  const Physics physics{{.dash_speed = 8, .dash_eight_way = true}};
  for (const ReachRow& row : reach_chart(physics).rows) {
    const auto has_route = [&](double gap) {
      const double top = -16.0 * row.tiles_up;
      const std::array shapes{Shape{ShapeKind::one_way, {-160, 0, 0, 4}},
                              Shape{ShapeKind::one_way, {gap, top, gap + 400, top + 4}},
                              Shape{ShapeKind::goal, {gap + 384, top - 16, gap + 400, top}}};
      const Room room = make_room({-160, -240, gap + 400, 96}, 16, {-150, 0}, shapes);
      routing::Search search(room, {physics});
      while (search.run_slice() && !search.has_route() && !search.has_finished_coarse_pass()) {
      }
      return search.has_route();
    };
    if (row.tiles_up % 3 == 0) {
      EXPECT_TRUE(has_route(row.gap_with_moves.value_or(0) - 16)) << row.tiles_up;
      EXPECT_FALSE(has_route(row.gap_with_moves.value_or(0) + 16)) << row.tiles_up;
    }
  }
}

TEST(Reach, ExtremeTuningsEnd) {
  EXPECT_THAT(reach_chart({.grav = 0}).rows, IsEmpty());
  EXPECT_LE(reach_chart({.grav = 0.01, .air_jumps = 9, .dash_speed = 9}).rows.size(), 17U);
  EXPECT_FALSE(measure({.grav = 1e-3, .coyote_frames = 10'000}).widest_gap_with_coyote);
  const Measurements flier = measure({.air_jumps = 10'000});
  EXPECT_EQ(flier.widest_gap, 141.5);
  EXPECT_FALSE(flier.widest_gap_with_moves);
  EXPECT_FALSE(measure({.turn_scale = 0}).turn_distance);
  EXPECT_TRUE(measure({.dash_speed = 9, .dash_cooldown_frames = 10'000}).widest_gap_with_moves);
}

}  // namespace
}  // namespace hangtime

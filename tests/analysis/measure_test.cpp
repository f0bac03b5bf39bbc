#include "analysis/measure.hpp"

#include "cli/measure_report.hpp"
#include "formats/parameter_text.hpp"
#include "support/checks.hpp"
#include "support/scenes.hpp"

namespace hangtime {
namespace {

TEST(Measure, TheDefaults) {
  Warnings warnings;
  const std::string json = measurements_json(measure({}), 16, warnings);
  EXPECT_THAT(json, testing::StartsWith(R"({
  "jump_height": 57.15,
  "frames_to_apex": 18,
  "short_hop_height": 15.7225,
  "air_frames": 37,
  "run_jump_height": 57.15,
  "jump_distance": 129.5,
  "highest_ledge": 57.15,
  "highest_ledge_with_moves": 57.15,
  "widest_gap": 141.5,
  "widest_gap_with_coyote": 155.5,
  "widest_gap_with_moves": 155.5,
  "frames_to_top_speed": 9,
  "stop_distance": 15.75,
  "turn_distance": 13.6,
  "jump_height_tiles": 3.571875,
)"));
  EXPECT_THAT(json, testing::EndsWith("\"turn_distance_tiles\": 0.85\n}\n"));
  EXPECT_THAT(warnings, IsEmpty());
}

TEST(Measure, WhatNeverEndsIsNullWithAReason) {
  Warnings warnings;
  const std::string json = measurements_json(measure({.grav = 0, .friction = 0}), 16, warnings);
  EXPECT_THAT(json, HasSubstr("\"jump_height\": null"));
  EXPECT_THAT(json, HasSubstr("\"frames_to_top_speed\": 9"));
  EXPECT_THAT(warnings,
              testing::Contains(HasSubstr("stop_distance is null: the body never stops")));
  EXPECT_THAT(json, HasSubstr("\"widest_gap_tiles\": null"));
  EXPECT_FALSE(measure({.accel = 0}).frames_to_top_speed);

  const Measurements hovering = measure({.grav = 0.5, .fall_grav_scale = 0});
  EXPECT_EQ(hovering.jump_height, 39);
  EXPECT_FALSE(hovering.air_frames);
}

TEST(Measure, AJumpTooWeakToLeaveTheFloorHasNoAirTime) {
  const Measurements weak = measure({.grav = 7});
  EXPECT_EQ(weak.jump_height, 0);
  EXPECT_EQ(weak.air_frames, 0);
}

TEST(Presets, JumpAsTheirReferenceFiguresSay) {
  const std::vector<std::tuple<std::string, double, int>> figures{
      {"default", 57.15, 37},        {"sixteen-bit", 90, 49},
      {"instant", 57.15, 37},        {"ice", 57.15, 37},
      {"earth", 39.452, 61},         {"arcade", 49.067, 47},
      {"constant-fall", 59.5, 35},   {"forgiving", 57.15, 37},
      {"polished", 58.155, 41},      {"celeste-like", 26.75, 39},
      {"mario-like", 66, 53},        {"sonic-like", 99.84375, 61},
      {"megaman-like", 50, 40},      {"cavestory-like", 48.75, 66},
      {"metroidvania", 78.2, 44},    {"speedrunner", 60.8, 38},
      {"mario-like-sprint", 66, 53}, {"sonic-like-slopes", 99.84375, 61}};
  EXPECT_EQ(source_resources().presets.list().size(), figures.size());
  for (const auto& [name, height, air_frames] : figures) {
    const Measurements measured = measure(preset_named(name));
    EXPECT_NEAR(measured.jump_height.value_or(0), height, 0.0005) << name;
    EXPECT_EQ(measured.air_frames, air_frames) << name;
  }
  EXPECT_EQ(preset_named("default"), Tuning{});
  EXPECT_EQ(measure(preset_named("instant")).stop_distance, 0);
}

// In px/frame: top speed, then the change in a step on a floor and in the air, each when starting,
// with nothing held, and when turning.
TEST(Presets, RunAsTheirReferenceFiguresSay) {
  constexpr double kCeleste = 1000.0 / 3600;
  const std::vector<std::pair<std::string, std::array<double, 7>>> figures{
      {"celeste-like",
       {1.5, kCeleste, kCeleste, kCeleste, .65 * kCeleste, .65 * kCeleste, .65 * kCeleste}},
      {"mario-like", {2.5, .0557, .0508, .1016, .0557, 0, .0557}},
      {"sonic-like", {6, .046875, .046875, .5, .09375, 0, .09375}},
      {"megaman-like", {1.375, 1.375, 1, 2.375, 1.3125, 1, 2.3125}},
      {"cavestory-like", {812. / 512, 85. / 512, 51. / 512, 85. / 512, 32. / 512, 0, 32. / 512}}};
  for (const auto& [name, expected] : figures) {
    const Tuning tuning = preset_named(name);
    std::vector<double> found{tuning.max_speed};
    for (const Floor floor : {Floor::solid, Floor::none}) {
      for (const auto& [vx, dir] : {std::pair{0.0, 1.0}, {1, 0}, {1, -1}}) {
        Motor motor;
        motor.velocity.x = vx;
        drive(motor, Physics{tuning}, {.dir = dir}, {floor});
        found.push_back(std::abs(motor.velocity.x - vx));
      }
    }
    EXPECT_THAT(found, testing::Pointwise(testing::DoubleNear(kRounding), expected)) << name;
  }
}

TEST(Presets, HaveTheirGamesOtherJumps) {
  EXPECT_NEAR(measure(preset_named("celeste-like")).short_hop_height.value_or(0), 7, kRounding);
  const Trace running = play(kFlat, "50 right\n32 right jump", preset_named("mario-like"));
  EXPECT_EQ(running.back().body.feet.y, 16 - 82.5);
}

TEST(Presets, ConstantFallHasOneSpeedFromTheFirstFrame) {
  const Trace trace = play("P\n.\n.\n.\n#", "5", preset_named("constant-fall"));
  EXPECT_EQ(trace[1].motor.velocity.y, 3.5);
  EXPECT_EQ(trace[5].motor.velocity.y, 3.5);
}

TEST(Parameters, ScalingKeepsAJumpTheSameInTiles) {
  const Tuning original(
      {.jump_cut_speed = 2, .max_rise = 6, .apex_speed = 1, .apex_grav_scale = 0.5});
  const Measurements small = measure(original);
  const Measurements large = measure(scaled_to_tile(original, 64));
  EXPECT_EQ(large.jump_height, 4 * small.jump_height.value_or(0));
  EXPECT_EQ(large.short_hop_height, 4 * small.short_hop_height.value_or(0));
  EXPECT_EQ(large.stop_distance, 4 * small.stop_distance.value_or(0));
  EXPECT_EQ(large.air_frames, small.air_frames);
  EXPECT_EQ(scaled_to_tile(original, 64).body_height, 56);
}

TEST(Parameters, DefaultsLieWithinSlidersAndSlidersWithinLimits) {
  for (const Parameter& parameter : parameters()) {
    const double value = value_of(Tuning{}, parameter);
    EXPECT_TRUE(parameter.limits.min <= parameter.slider.min && parameter.slider.min <= value &&
                value <= parameter.slider.max && parameter.slider.max <= parameter.limits.max)
        << parameter.key;
  }
}

TEST(Parameters, TheReferencePageIsCurrent) {
  EXPECT_THAT(read_text(HANGTIME_SOURCE_DIR "/docs/parameters.md", kMostJsonBytes),
              testing::EndsWith(parameter_reference()))
      << "replace its tables with the output of hangtime parameters";
}

}  // namespace
}  // namespace hangtime

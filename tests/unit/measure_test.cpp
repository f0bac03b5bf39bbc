#include "analysis/measure.hpp"

#include "io/parameter_text.hpp"
#include "io/reports.hpp"
#include "support/checks.hpp"
#include "support/scenes.hpp"

namespace hangtime {
namespace {

Tuning preset(std::string_view name) {
  Warnings warnings;
  const Tuning tuning = shipped_in_source().open_preset(name, warnings).file.values;
  EXPECT_THAT(warnings, IsEmpty());
  return tuning;
}

TEST(Measure, TheDefaults) {
  Warnings warnings;
  EXPECT_EQ(measurements_json(measure({}), warnings), R"({
  "jump_height": 57.15,
  "short_hop_height": 15.7225,
  "air_frames": 37,
  "jump_distance": 129.5,
  "frames_to_top_speed": 9,
  "stop_distance": 15.75
}
)");
  EXPECT_THAT(warnings, IsEmpty());
}

TEST(Measure, WhatNeverEndsIsNullWithAReason) {
  Warnings warnings;
  const std::string json = measurements_json(measure({.grav = 0, .friction = 0}), warnings);
  EXPECT_THAT(json, HasSubstr("\"jump_height\": null"));
  EXPECT_THAT(json, HasSubstr("\"frames_to_top_speed\": 9"));
  EXPECT_THAT(warnings.back(), HasSubstr("the slide does not stop"));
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
      {"default", 57.15, 37},     {"sixteen-bit", 90, 49}, {"instant", 57.15, 37},
      {"ice", 57.15, 37},         {"earth", 39.452, 61},   {"arcade", 49.067, 47},
      {"constant-fall", 59.5, 35}};
  EXPECT_EQ(shipped_in_source().presets().size(), figures.size());
  for (const auto& [name, height, air_frames] : figures) {
    const Measurements measured = measure(preset(name));
    EXPECT_NEAR(measured.jump_height.value_or(0), height, 0.0005) << name;
    EXPECT_EQ(measured.air_frames, air_frames) << name;
  }
  EXPECT_EQ(preset("default"), Tuning{});
  EXPECT_EQ(measure(preset("instant")).stop_distance, 0);
}

TEST(Presets, ConstantFallHasOneSpeedFromTheFirstFrame) {
  const Trace trace = play("P\n.\n.\n.\n#", "5", preset("constant-fall"));
  EXPECT_EQ(trace[1].motor.velocity.y, 3.5);
  EXPECT_EQ(trace[5].motor.velocity.y, 3.5);
}

TEST(Parameters, ScalingKeepsAJumpTheSameInTiles) {
  const Tuning original{
      .jump_cut_speed = 2, .max_rise = 6, .apex_speed = 1, .apex_grav_scale = 0.5};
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

#include "analysis/solve.hpp"

#include <random>

#include "analysis/measure.hpp"
#include "formats/analysis_text.hpp"
#include "support/checks.hpp"
#include "support/scenes.hpp"

namespace hangtime {
namespace {

constexpr double kSolvedWithin = 0.001;  // px

Tuning solved(const Tuning& from, const Targets& targets) {
  const auto solution = solve(from, targets);
  if (const auto* refusal = std::get_if<Refusal>(&solution)) {
    ADD_FAILURE() << refusal_text(*refusal, from) << "\n" << tuning_json({from, {}, {}, {}, {}});
    return from;
  }
  return std::get<Tuning>(solution);
}

std::string why_refused(const Tuning& from, const Targets& targets) {
  const auto solution = solve(from, targets);
  const auto* refusal = std::get_if<Refusal>(&solution);
  return refusal != nullptr ? refusal_text(*refusal, from) : "(granted)";
}

TEST(Solve, EveryPresetGivesThreeAndAHalfTilesInPointThreeSeconds) {
  for (const Preset& preset : source_resources().presets.list()) {
    const Tuning from = preset_named(preset.name);
    const Tuning tuning = solved(from, {56, 18});
    const Measurements measured = measure(tuning);
    EXPECT_NEAR(measured.jump_height.value_or(0), 56, kSolvedWithin) << preset.name;
    EXPECT_EQ(measured.frames_to_apex, 18) << preset.name;
    for (const Edit& edit : edits_between(from, tuning)) {
      EXPECT_THAT(edit.parameter->key, testing::AnyOf("grav", "jump_speed")) << preset.name;
    }
  }
}

// Targets that some tuning is known to meet, asked of that tuning with its numbers disturbed.
TEST(Solve, FindsAJumpThatExistsWhateverOptionsAreOn) {
  std::mt19937 chance(7);
  const auto between = [&](double from, double to) {
    return std::lerp(from, to, static_cast<double>(chance() % 1000) / 1000);
  };
  const auto sometimes = [&](double from, double to) {
    return chance() % 2 == 0 ? 0 : between(from, to);
  };
  for (int round = 0; round < 60; ++round) {
    Tuning known({.grav = between(0.15, 1.5), .jump_speed = between(3, 12)});
    known.jump_cut = between(0, 1);
    known.jump_hold_frames = static_cast<int>(sometimes(0, 12));
    known.jump_cut_speed = sometimes(1, 6);
    known.max_rise = sometimes(2, 12);
    known.release_grav_scale = between(1, 3);
    known.fall_grav_scale = between(0.5, 3);
    known.apex_speed = sometimes(0, 3);
    known.apex_grav_scale = between(0.2, 2);
    const Measurements wanted = measure(known);
    Tuning from = known;
    from.grav = from.jump_speed = 1;
    from.jump_cut = 0.5;
    const Measurements got = measure(
        solved(from, {wanted.jump_height, static_cast<int>(wanted.frames_to_apex.value_or(0))}));
    ASSERT_NEAR(got.jump_height.value_or(0), wanted.jump_height.value_or(1), kSolvedWithin);
    ASSERT_EQ(got.frames_to_apex, wanted.frames_to_apex);

    from.grav = known.grav;
    from.jump_speed = known.jump_speed;
    const double hop = std::min(wanted.short_hop_height, wanted.jump_height).value_or(0);
    ASSERT_NEAR(measure(solved(from, {.short_hop_height = hop})).short_hop_height.value_or(0), hop,
                kSolvedWithin);
  }
}

// Jump speed no longer matters at the cap, so only a few exact gravities give the height.
TEST(Solve, FindsAJumpThatTakesOffAtTheRiseCap) {
  for (const auto& [cap, zone, scale, height, frames] : {std::tuple{5.3, 2.7, 1.5, 22.475, 7},
                                                         {5.2, 0.3, 0.9, 28.6, 10},
                                                         {2.6, 2.4, 0.4, 8.96, 7}}) {
    const Tuning from({.max_rise = cap, .apex_speed = zone, .apex_grav_scale = scale});
    const Measurements measured = measure(solved(from, {height, frames}));
    EXPECT_NEAR(measured.jump_height.value_or(0), height, kSolvedWithin);
    EXPECT_EQ(measured.frames_to_apex, frames);
  }
}

TEST(Solve, AThreeTileJumpGetsOntoAThreeTileLedgeAtAnyPace) {
  Tuning tuning = solved({}, {.jump_height = 48});
  for (int frames = 8; frames <= 40; ++frames) {
    tuning = solved(tuning, {.frames_to_apex = frames});
    EXPECT_NEAR(play(".#\n.#\nP#\n##", "90 right jump", tuning).back().body.feet.y, 0, kRounding)
        << frames;
    EXPECT_NEAR(measure(tuning).jump_height.value_or(0), 48, kSolvedWithin) << frames;
  }
}

TEST(Solve, ReachesTheEndsOfItsRange) {
  for (const auto& [height, frames] : {std::pair{0.01, 1}, {5000, 1}, {0.5, 120}, {100'000, 120}}) {
    const Measurements measured = measure(solved({}, {height, frames}));
    EXPECT_NEAR(measured.jump_height.value_or(0), height, kSolvedWithin);
    EXPECT_EQ(measured.frames_to_apex, frames);
  }
}

TEST(Solve, HalfAJumpKeepsTheOtherHalfAndWhatHoldsChangesNothing) {
  EXPECT_EQ(measure(solved({}, {.jump_height = 100})).frames_to_apex, 18);
  EXPECT_NEAR(measure(solved({}, {.frames_to_apex = 30})).jump_height.value_or(0), 57.15,
              kSolvedWithin);
  EXPECT_EQ(solved({}, {57.15, 18, 15.7225, 9, 15.75}), Tuning{});
}

TEST(Solve, ShapesTheRunWithShortNumbers) {
  for (int frames = 1; frames <= 60; ++frames) {
    EXPECT_EQ(measure(solved({}, {.frames_to_top_speed = frames})).frames_to_top_speed, frames);
  }
  for (const double distance : {0.0, 0.3, 8.0, 500.0}) {
    EXPECT_NEAR(measure(solved({}, {.stop_distance = distance})).stop_distance.value_or(-1),
                distance, kSolvedWithin);
  }
  EXPECT_EQ(solved({}, {.frames_to_top_speed = 6}), Tuning({.accel = 0.6}));
}

TEST(Solve, AnImpossibleTargetNamesWhatIsInTheWay) {
  EXPECT_THAT(why_refused(Tuning({.max_rise = 4}), {200, 18}),
              HasSubstr("(max_rise) of 4 px/frame"));
  EXPECT_THAT(why_refused(Tuning({.jump_hold_frames = 20}), {56, 18}),
              HasSubstr("rising for 20 frames"));
  EXPECT_THAT(why_refused(Tuning({.apex_speed = 50, .apex_grav_scale = 0}), {56, 18}),
              HasSubstr("apex zone"));
  EXPECT_THAT(why_refused({}, {50'000, 1}), HasSubstr("limits"));
  EXPECT_THAT(why_refused(Tuning({.grav = 0}), {.jump_height = 56}), HasSubstr("Give both"));
  EXPECT_THAT(why_refused({}, {.short_hop_height = 60}), HasSubstr("rises 57.15 px"));
  EXPECT_THAT(why_refused({}, {.short_hop_height = 2}), HasSubstr("alone rises 6.15 px"));
  EXPECT_THAT(why_refused(Tuning({.instant_run = true}), {.stop_distance = 4}),
              HasSubstr("instant_run"));
  EXPECT_THAT(why_refused(Tuning({.accel = 0}), {.stop_distance = 4}), HasSubstr("never reached"));
}

TEST(Solve, ADistanceChangesOnlyTheTopSpeed) {
  for (const Preset& preset : source_resources().presets.list()) {
    Tuning tuning = preset_named(preset.name);
    const double six_tiles = 6 * tuning.tile_size;
    const Tuning by_distance = solved(tuning, {.jump_distance = six_tiles});
    EXPECT_NEAR(measure(by_distance).jump_distance.value_or(0), six_tiles, kSolvedWithin);
    EXPECT_NEAR(measure(solved(tuning, {.widest_gap = six_tiles})).widest_gap.value_or(0),
                six_tiles, kSolvedWithin);
    tuning.max_speed = by_distance.max_speed;
    EXPECT_EQ(by_distance, tuning) << preset.name;
  }
  EXPECT_THAT(why_refused({}, {.widest_gap = 5}), HasSubstr("gives 12 px"));
  EXPECT_THAT(why_refused(Tuning({.grav = 0}), {.jump_distance = 50}), HasSubstr("never lands"));
}

}  // namespace
}  // namespace hangtime

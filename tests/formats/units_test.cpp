#include "formats/units.hpp"

#include "support/checks.hpp"

namespace hangtime {
namespace {

std::string shown_in(std::string_view key, UnitSystem system) {
  const Parameter& parameter = *find_parameter(key);
  const Unit unit = unit_for(parameter, {system}, 16);
  return field_text(value_of({}, parameter), unit) + " " + std::string(unit.name);
}

double typed_in(std::string_view key, std::string_view text, const Units& units) {
  const Parameter& parameter = *find_parameter(key);
  return parse_in_unit(parameter, text, unit_for(parameter, units, 16));
}

TEST(Units, ShowEachDimension) {
  EXPECT_EQ(shown_in("grav", UnitSystem::px_frame), "0.35 px/frame²");
  EXPECT_EQ(shown_in("grav", UnitSystem::px_second), "1260 px/s²");
  EXPECT_EQ(shown_in("grav", UnitSystem::metres_second), "39.375 m/s²");
  EXPECT_EQ(shown_in("jump_speed", UnitSystem::tiles_second), "24.375 tiles/s");
  EXPECT_EQ(shown_in("body_width", UnitSystem::tiles_second), "0.75 tiles");
  EXPECT_EQ(shown_in("tile_size", UnitSystem::tiles_second), "16 px");
  EXPECT_EQ(shown_in("coyote_frames", UnitSystem::px_second), "6 frames");
  EXPECT_EQ(shown_in("max_speed", UnitSystem::units_second), "13.125 units/s");
  EXPECT_EQ(field_text(1.0 / 3, {}), "~0.3333");
  EXPECT_EQ(shown_in("jump_cut", UnitSystem::metres_second), "0.45 factor");
}

TEST(Units, TypedValuesAreStoredInPixelsAndFrames) {
  EXPECT_EQ(typed_in("grav", "9.81", {UnitSystem::metres_second}), 0.0872);
  EXPECT_EQ(typed_in("max_speed", "3", {UnitSystem::metres_second, 100}), 5);
  EXPECT_EQ(typed_in("jump_speed", "-400", {UnitSystem::px_second}), 400.0 / 60);
  EXPECT_THAT(error_from([] { typed_in("grav", "1,5", {UnitSystem::px_second}); }),
              HasSubstr("Gravity: expected a number from 0 to 3.6e+07 px/s²"));
  EXPECT_THAT(error_from([] { typed_in("coyote_frames", "1.5", {}); }), HasSubstr("whole number"));
}

TEST(Units, EverySliderNotchComesBackFromItsTextInEveryUnit) {
  for (const Parameter& parameter : parameters()) {
    for (std::size_t system = 0; system < kUnitSystemNames.size(); ++system) {
      const Unit unit = unit_for(parameter, {static_cast<UnitSystem>(system)}, 16);
      const double notches = std::round(1 / parameter.notch);
      for (auto notch = std::lround(parameter.slider.min * notches);
           notch <= std::lround(parameter.slider.max * notches); ++notch) {
        const double value = static_cast<double>(notch) / notches;
        const std::string text = field_text(value, unit);
        if (!text.starts_with('~') && parameter.dimension != Dimension::flag) {
          ASSERT_EQ(parse_in_unit(parameter, text, unit), value) << parameter.key << " " << text;
        }
      }
    }
  }
}

TEST(Units, AnOutcomeShowsAsItWasAskedFor) {
  EXPECT_EQ(outcome_text(8.0009, {}), "8");
  EXPECT_EQ(outcome_text(8 - 1e-10, {}), "8");
}

TEST(Units, ADragGivesARoundNumberInTheUnitShown) {
  const Parameter& gravity = *find_parameter("grav");
  const Unit unit = unit_for(gravity, {UnitSystem::units_second}, 35);
  EXPECT_EQ(field_text(on_round_notch(gravity, 0.7654, 0, unit), unit), "79");
  EXPECT_EQ(on_round_notch(gravity, 0.3549, 1, {}), 0.36);
}

TEST(Units, AMetreIsTheSameInALevelWithOtherTiles) {
  EXPECT_EQ(unit_in_room(Dimension::length, {UnitSystem::metres_second}, 8, 16).shown(64), 1);
}

}  // namespace
}  // namespace hangtime

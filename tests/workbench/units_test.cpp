// The one choice of units, which the panel and the exports share.
#include <fmt/format.h>

#include <random>

#include "analysis/measure.hpp"
#include "support/workbench_fixture.hpp"

namespace hangtime {
namespace {

class SharedUnits : public WorkbenchTest {
 protected:
  // Types the text into a field, and returns what the field then shows.
  std::string type(std::string_view key, const std::string& text) {
    const Parameter& parameter = *find_parameter(key);
    const Unit unit = unit_for(parameter, state().settings.units, state().shown.values.tile_size);
    set(key, parse_in_unit(parameter, text, unit));
    return field_text(value_of(state().shown.values, parameter), unit);
  }

  std::string exported() {
    run(command::BeginFileTask{FileTask::to_engine});
    std::string all;
    for (const ExportedFile& file :
         state().dialogs.engine.value_or(EngineDialog{}).exported.files) {
      all += file.text;
    }
    return all;
  }
};

TEST_F(SharedUnits, ATypedNumberIsShownAndExportedAsTypedInEverySystem) {
  constexpr std::array kDeclarations{"max_speed: {},", "max_speed := {} ", "maxSpeed = {};"};
  std::mt19937 random(18);
  for (std::size_t trial = 0; trial < 20; ++trial) {
    run(command::SetUnitSystem{static_cast<UnitSystem>(trial % kUnitSystemNames.size())});
    run(command::SetPixelsPerUnit{static_cast<double>(7 + random() % 100)});
    const std::string typed = fmt::format("{}.{}7", random() % 90, random() % 100'000);
    EXPECT_EQ(type("max_speed", typed), typed);
    EXPECT_THAT(exported(),
                HasSubstr(fmt::format(
                    fmt::runtime(kDeclarations.at(index_of(state().settings.engine))), typed)));
  }
}

TEST_F(SharedUnits, EightMetresASecondAreEightUnitsASecond) {
  run(command::SetUnitSystem{UnitSystem::metres_second});
  type("max_speed", "8");
  EXPECT_THAT(exported(),
              testing::AllOf(HasSubstr("maxSpeed = 8.0;"), HasSubstr("PixelsPerUnit = 32;")));
}

TEST_F(SharedUnits, ChoosingAnEngineChoosesItsUnitsUnlessTheyAlreadySuitIt) {
  run(command::SetEngine{Engine::unity});
  EXPECT_EQ(state().settings.units.system, UnitSystem::units_second);
  run(command::SetUnitSystem{UnitSystem::metres_second});
  run(command::SetEngine{Engine::unity});
  EXPECT_EQ(state().settings.units.system, UnitSystem::metres_second);
}

TEST_F(SharedUnits, BothScalesOfAReleasedSettingsFileAreKept) {
  preferences.write("settings.json",
                    R"({"pixels_per_metre": 50, "pixels_per_unit": 100, "engine": "unity"})");
  start();
  EXPECT_THAT(exported(), HasSubstr("PixelsPerUnit = 100;"));
  EXPECT_EQ(state().settings.units.pixels_per_metre, 50);
}

TEST_F(SharedUnits, AAndBAreMeasuredAtOneScale) {
  run(command::Pin{});
  run(command::OpenPreset{"celeste-like"});
  EXPECT_EQ(state().shown.other.value_or(Tuning{}).max_speed, 1.75);
  EXPECT_NEAR(state().previews.other_measurements().jump_height.value_or(0), 57.15 / 2, kRounding);
}

TEST_F(SharedUnits, ANewTileSizeAloneIsOneEdit) {
  set("tile_size", 32);
  EXPECT_EQ(state().shown.base, Tuning{});
}

TEST_F(SharedUnits, EveryMoveSwitchesOnAndOffForEveryPreset) {
  for (const Preset& preset : source_resources().presets.list()) {
    run(command::OpenPreset{preset.name});
    for (const OptionalMove& move : optional_moves()) {
      for (const bool on : {false, true}) {
        run(command::SwitchMove{&move, on});
        EXPECT_EQ(move.is_on(values()), on) << preset.name << " " << move.label;
      }
    }
    EXPECT_TRUE(is_within_limits(values()) && measure(values()).widest_gap_with_moves)
        << preset.name;
  }
}

}  // namespace
}  // namespace hangtime

// The numbers of a plain character controller in an engine, and the conversions between those and
// a tuning. Such a script has one gravity, one jump speed and no aids. docs/your-game.md has the
// formulas.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "formats/engine.hpp"
#include "formats/tuning_file.hpp"
#include "formats/units.hpp"

namespace hangtime {

// Which of the two comes first in the step that takes off. If gravity does, the jump overwrites it,
// and that step moves at the full jump speed.
enum class StepOrder : std::uint8_t { gravity_first, jump_first };

// Both are in the order of StepOrder. A name is as --order and the settings file have it.
constexpr auto kStepOrderNames = std::to_array<const char*>({"gravity-first", "jump-first"});
constexpr auto kStepOrderTitles =
    std::to_array<const char*>({"Gravity, then jump", "Jump, then gravity"});

constexpr Range kStepRateLimits{10, 1'000};

struct Stepping {
  double rate = kStepsPerSecond;  // steps a second
  StepOrder order = StepOrder::gravity_first;

  bool operator==(const Stepping&) const = default;
};

// In the order of Engine. A Rigidbody2D gets its gravity from the physics step, after the script.
constexpr std::array<Stepping, kEngineNames.size()> kUsualStepping{
    {{60, StepOrder::gravity_first}, {60, StepOrder::gravity_first}, {50, StepOrder::jump_first}}};

// What a script's numbers mean.
struct ScriptSetup {
  Engine engine = Engine::godot;
  Stepping stepping{};
  std::optional<double> pixels_per_unit{};  // for Unity; by default a tile is a unit

  bool operator==(const ScriptSetup&) const = default;
};

// Magnitudes, in the engine's units.
struct Controller {
  using Number = std::optional<double>;

  Number gravity{};
  Number jump_speed{};
  Number top_speed{};
  Number accel{};     // without it, the body starts and turns at once
  Number friction{};  // without it, the body stops at once
  Number max_fall{};  // without it, a fall has no cap

  bool operator==(const Controller&) const = default;
};

// Describes one number, for the command line and the panel.
struct ControllerField {
  const char* flag;
  const char* label;
  Controller::Number Controller::*number;
  Dimension dimension;
  const char* if_absent;  // null if the number is required
  const char* help;
};

inline constexpr auto kControllerFields = std::to_array<ControllerField>({
    {"--gravity", "Gravity", &Controller::gravity, Dimension::acceleration, nullptr,
     "Gravity; in Unity, 9.81 times the body's gravity scale"},
    {"--jump-speed", "Jump speed", &Controller::jump_speed, Dimension::speed, nullptr,
     "The speed that a jump sets, with either sign"},
    {"--top-speed", "Top speed", &Controller::top_speed, Dimension::speed, nullptr,
     "The speed of a run"},
    {"--accel", "Acceleration", &Controller::accel, Dimension::acceleration, "starts at once",
     "How fast a run gains speed, if not at once"},
    {"--friction", "Friction", &Controller::friction, Dimension::acceleration, "stops at once",
     "How fast a run loses speed, if not at once"},
    {"--max-fall", "Fall cap", &Controller::max_fall, Dimension::speed, "no cap",
     "The fastest fall, if there is a cap"},
});

// Returns the magnitude of a typed number. Throws UserError, which calls the number `name`.
double parse_controller_number(const ControllerField& field, std::string_view name,
                               std::string_view text);

// The unit of a script's speeds or accelerations.
Unit script_unit(Dimension dimension, const ScriptSetup& setup, double tile_size);

// `base` with every aid and extra move off. It keeps its body, tile size, juice and camera.
Tuning without_aids(const Tuning& base);

// A tuning that moves as the script does, made from without_aids(base). Throws UserError if the
// script can't jump, or a value would be outside its parameter's limits.
TuningFile adopt(const Controller& controller, const ScriptSetup& setup, const Tuning& base);

// The inverse of adopt. A jump that one gravity can't make becomes the one with the same height and
// air time.
Controller controller_for(const Tuning& tuning, const ScriptSetup& setup);

}  // namespace hangtime

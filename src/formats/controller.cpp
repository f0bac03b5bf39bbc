#include "formats/controller.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "analysis/fitting.hpp"
#include "analysis/trials.hpp"
#include "base/text.hpp"

namespace hangtime {
namespace {

constexpr double kLargestTyped = 1e7;
constexpr double kLeastTyped = 1e-6;

// A tuning always has a fall cap. One that only a drop of this many tiles reaches counts as none.
constexpr double kEndlessDrop = 1'000;

double speed_after_drop(const Movement& movement, double tiles) {
  return std::sqrt(2 * movement.grav * tiles * movement.tile_size);
}

double frames_per_step(const Stepping& stepping) {
  return kStepsPerSecond / stepping.rate;
}

// A stepped jump lies on an exact parabola, whose launch speed is the jump speed plus or minus half
// a step of gravity. This is what our jump speed needs over the script's to be on the same one.
double jump_speed_gap(double grav, const Stepping& stepping) {
  const double step = frames_per_step(stepping);
  return grav * (1 + (stepping.order == StepOrder::gravity_first ? step : -step)) / 2;
}

// A stepped change of speed covers the ground of a smooth one that is one step shorter. Returns the
// acceleration that covers the same ground with steps of another length. Times are in frames.
double accel_for_step(double accel, double top_speed, double from_step, double to_step) {
  if (accel == 0 || from_step == to_step) {
    return accel;
  }
  const double frames = top_speed / accel;
  return frames <= from_step ? accel * from_step / to_step
                             : top_speed / (frames - from_step + to_step);
}

void adopt_run(Tuning& tuning, const Controller& controller, const Unit& unit, double step) {
  tuning.instant_run = !controller.accel && !controller.friction;
  if (tuning.instant_run) {
    return;
  }
  const auto converted = [&](const Controller::Number& number, double at_once) {
    return number ? accel_for_step(unit.stored(*number), tuning.max_speed, step, 1) : at_once;
  };
  tuning.accel = converted(controller.accel, 2 * tuning.max_speed);  // a whole turn in one step
  tuning.friction = converted(controller.friction, tuning.max_speed);
}

void require_playable(const Tuning& tuning, const ScriptSetup& setup) {
  const std::string advice =
      fmt::format("{}'s speeds are in {}", kEngineTitles[index_of(setup.engine)],
                  script_unit(Dimension::speed, setup, tuning.tile_size).name);
  for (const Parameter& parameter : parameters()) {
    if (const double value = value_of(tuning, parameter); value > parameter.limits.max) {
      throw UserError(fmt::format("{} would be {:.6g} {}, and the most is {}. {}", parameter.label,
                                  value, unit_of(parameter.dimension), parameter.limits.max,
                                  advice));
    }
  }
  // Both the script's first step and ours have to rise.
  const double longer_step = std::max(frames_per_step(setup.stepping), 1.0);
  if (tuning.jump_speed <= tuning.grav * (1 + longer_step) / 2) {
    throw UserError("That jump is too weak to leave the ground against that gravity. " + advice);
  }
}

// Returns `tuning`, or if its held jump is shaped by more than gravity, jump speed and the fall
// cap, a plain one with the same height and air time.
Tuning with_a_plain_jump(const Tuning& tuning) {
  Tuning plain = without_aids(tuning);
  plain.grav = tuning.grav;
  plain.jump_speed = tuning.jump_speed;
  plain.max_fall = tuning.max_fall;
  const Trials trials;
  const auto height_and_frames = [&](const Movement& movement) {
    const World start = trials.at_rest(movement);
    const auto landing = trials.flight(start, movement, 0);
    return std::pair{trials.rise(start, movement, 0, kMostTrialSteps).height,
                     landing ? landing->frames : 0};
  };
  const auto [height, frames] = height_and_frames(tuning);
  if (frames < 2 || std::pair{height, frames} == height_and_frames(plain)) {
    return plain;
  }
  const double time = frames - 0.5;  // the floor is met within the last step
  plain.grav = 8 * height / (time * time);
  plain.jump_speed = 4 * height / time + plain.grav / 2;
  plain.max_fall = std::max(plain.max_fall, plain.jump_speed);  // or it would land late
  return plain;
}

}  // namespace

double parse_controller_number(const ControllerField& field, std::string_view name,
                               std::string_view text) {
  const std::optional<double> number = parse_number(text);
  const double least = field.number == &Controller::friction ? 0 : kLeastTyped;
  if (!number || std::abs(*number) < least || std::abs(*number) > kLargestTyped) {
    throw UserError(fmt::format("{}: expected a number {}, up to {:.0f}, found {}", name,
                                least == 0 ? "from 0" : "other than 0", kLargestTyped,
                                excerpt(text)));
  }
  return std::abs(*number);
}

Unit script_unit(Dimension dimension, const ScriptSetup& setup, double tile_size) {
  if (setup.engine != Engine::gamemaker) {
    const Units units{.system = units_of(setup.engine), .pixels_per_unit = setup.pixels_per_unit};
    return unit_for(dimension, units, tile_size);
  }
  const double rate = setup.stepping.rate;
  return dimension == Dimension::speed
             ? Unit{"px/step", kStepsPerSecond, rate}
             : Unit{"px/step²", kStepsPerSecond * kStepsPerSecond, rate * rate};
}

Tuning without_aids(const Tuning& base) {
  Tuning tuning = base;
  static_cast<Movement&>(tuning) = scaled_to_tile({}, base.tile_size);
  tuning.body_width = base.body_width;
  tuning.body_height = base.body_height;
  tuning.jump_cut = 1;
  tuning.coyote_frames = 0;
  tuning.buffer_frames = 0;
  return tuning;
}

TuningFile adopt(const Controller& controller, const ScriptSetup& setup, const Tuning& base) {
  const Unit speed = script_unit(Dimension::speed, setup, base.tile_size);
  const Unit accel = script_unit(Dimension::acceleration, setup, base.tile_size);
  TuningFile file;
  Tuning& tuning = file.values = without_aids(base);
  tuning.grav = accel.stored(controller.gravity.value_or(0));
  tuning.jump_speed =
      speed.stored(controller.jump_speed.value_or(0)) + jump_speed_gap(tuning.grav, setup.stepping);
  tuning.max_speed = speed.stored(controller.top_speed.value_or(0));
  tuning.max_fall =
      controller.max_fall
          ? speed.stored(*controller.max_fall)
          : std::min(std::ceil(speed_after_drop(tuning, 2 * kEndlessDrop)), most_of("max_fall"));
  adopt_run(tuning, controller, accel, frames_per_step(setup.stepping));
  require_playable(tuning, setup);
  file.notes = fmt::format("Adopted from a {} script at {} steps a second.",
                           kEngineTitles[index_of(setup.engine)], setup.stepping.rate);
  return file;
}

Controller controller_for(const Tuning& tuning, const ScriptSetup& setup) {
  const Unit speed = script_unit(Dimension::speed, setup, tuning.tile_size);
  const Unit accel = script_unit(Dimension::acceleration, setup, tuning.tile_size);
  const Tuning jump = with_a_plain_jump(tuning);
  const double jump_speed = jump.jump_speed - jump_speed_gap(jump.grav, setup.stepping);
  Controller controller{.gravity = accel.shown(jump.grav),
                        .jump_speed = speed.shown(std::max(jump_speed, 0.0)),
                        .top_speed = speed.shown(tuning.max_speed)};
  if (jump.max_fall <= speed_after_drop(jump, kEndlessDrop)) {
    controller.max_fall = speed.shown(jump.max_fall);
  }
  const auto converted = [&](double value, double at_once) -> Controller::Number {
    if (tuning.instant_run || value >= at_once) {
      return std::nullopt;
    }
    return accel.shown(accel_for_step(value, tuning.max_speed, 1, frames_per_step(setup.stepping)));
  };
  controller.accel = converted(tuning.accel, 2 * tuning.max_speed);
  controller.friction = converted(tuning.friction, tuning.max_speed);
  return controller;
}

}  // namespace hangtime

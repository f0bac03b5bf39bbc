#include "sim/parameters.hpp"

#include <algorithm>
#include <array>
#include <type_traits>

namespace hangtime {
namespace {

constexpr Range kRate{0, 10'000};
constexpr Range kFrames{0, 10'000};
constexpr Range kScale{0, 1'000};
constexpr Range kSize{1, 4'096};
constexpr Range kShare{0, 1};

constexpr std::string_view kRun = "Run";
constexpr std::string_view kJump = "Jump shape";
constexpr std::string_view kGravity = "Gravity curve";
constexpr std::string_view kWorld = "Body and world";

// Each row: key, label, group, field, dimension, slider range, notch, hard limits, help.
// clang-format off
constexpr auto kParameters = std::to_array<Parameter>({
  {"grav", "Gravity", kEssentials, &Tuning::grav,
   Dimension::acceleration, {0.02, 1.5}, 0.01, kRate,
   "Pull toward the floor. More makes jumps low and snappy; less makes them high and floaty."},
  {"accel", "Acceleration", kEssentials, &Tuning::accel,
   Dimension::acceleration, {0.01, 1.5}, 0.01, kRate,
   "Speed gained each step that a direction is held. More feels nimble; less feels heavy, and "
   "turning takes longer."},
  {"friction", "Friction", kEssentials, &Tuning::friction,
   Dimension::acceleration, {0, 1.5}, 0.01, kRate,
   "Speed lost each step with no direction held, also in the air. More stops on the spot; less "
   "slides like ice."},
  {"max_speed", "Top speed", kEssentials, &Tuning::max_speed,
   Dimension::speed, {0.5, 8}, 0.05, kRate,
   "The fastest run. More clears wider gaps and leaves less time to react."},
  {"jump_speed", "Jump speed", kEssentials, &Tuning::jump_speed,
   Dimension::upward_speed, {1, 14}, 0.1, kRate,
   "Upward speed at take-off. Height grows with about its square, so small changes count."},
  {"max_fall", "Fall cap", kEssentials, &Tuning::max_fall,
   Dimension::speed, {1, 16}, 0.1, kRate,
   "The fastest fall. Less leaves time to steer a long drop; more makes it a plunge."},
  {"jump_cut", "Jump cut", kEssentials, &Tuning::jump_cut,
   Dimension::factor, kShare, 0.01, kShare,
   "Share of the upward speed kept when jump is let go. At 0 the rise stops dead; at 1 a tap "
   "keeps its full speed."},
  {"coyote_frames", "Coyote time", kEssentials, &Tuning::coyote_frames,
   Dimension::frames, {0, 20}, 1, kFrames,
   "How long a jump still works after walking off a ledge. A few frames forgive a late press; "
   "many look like walking on air. 0 is off."},
  {"buffer_frames", "Jump buffer", kEssentials, &Tuning::buffer_frames,
   Dimension::frames, {0, 20}, 1, kFrames,
   "How long a press waits for the landing. A few frames forgive an early press; many cause "
   "jumps that nobody meant. 0 is off."},

  {"instant_run", "Instant run", kRun, &Tuning::instant_run,
   Dimension::flag, kShare, 1, kShare,
   "Start, stop and turn in one step, with no acceleration or slide. Precise, but weightless."},

  {"jump_hold_frames", "Hold time", kJump, &Tuning::jump_hold_frames,
   Dimension::frames, {0, 30}, 1, kFrames,
   "Steps at the start of a jump with no gravity, while jump stays held. More gives a steady, "
   "rocket-like rise."},
  {"jump_cut_speed", "Cut speed", kJump, &Tuning::jump_cut_speed,
   Dimension::upward_speed, {0, 10}, 0.1, kRate,
   "The most upward speed left after jump is let go. Less ends the rise sooner. 0 is off."},
  {"max_rise", "Rise cap", kJump, &Tuning::max_rise,
   Dimension::upward_speed, {0, 16}, 0.1, kRate,
   "The fastest rise, from a jump or a spring. Less tames strong launches. 0 is off."},

  {"release_grav_scale", "Released", kGravity, &Tuning::release_grav_scale,
   Dimension::factor, {0, 5}, 0.05, kScale,
   "Multiplies gravity while rising after jump is let go. Above 1 it shortens a hop with a "
   "rounder top than the jump cut gives."},
  {"fall_grav_scale", "Falling", kGravity, &Tuning::fall_grav_scale,
   Dimension::factor, {0.1, 5}, 0.05, kScale,
   "Multiplies gravity on the way down. Above 1 the jump keeps its height and lands sooner, "
   "with more weight."},
  {"apex_speed", "Apex zone", kGravity, &Tuning::apex_speed,
   Dimension::speed, {0, 4}, 0.05, kRate,
   "Below this vertical speed, with jump held, the apex scale applies. More widens the top of "
   "the arc. 0 is off."},
  {"apex_grav_scale", "At apex", kGravity, &Tuning::apex_grav_scale,
   Dimension::factor, {0.1, 2}, 0.05, kScale,
   "Multiplies gravity in the apex zone. Below 1 it gives hang time, a moment to aim the "
   "landing."},

  {"spring_speed", "Spring speed", kWorld, &Tuning::spring_speed,
   Dimension::upward_speed, {1, 20}, 0.1, kRate,
   "Upward speed that a spring gives. Raise it along with gravity to keep the same bounce."},
  {"body_width", "Body width", kWorld, &Tuning::body_width,
   Dimension::length, {4, 32}, 1, kSize,
   "Width of the collision box. A wider body catches more ledges, and more spikes."},
  {"body_height", "Body height", kWorld, &Tuning::body_height,
   Dimension::length, {4, 48}, 1, kSize,
   "Height of the collision box. A taller body meets ceilings sooner."},
  {"tile_size", "Tile size", kWorld, &Tuning::tile_size,
   Dimension::length, {8, 64}, 1, kSize,
   "The tile that these numbers are made for. In a level with another tile size every length "
   "is scaled, so a three-tile jump stays three tiles."},
});
// clang-format on

bool scales_with_length(Dimension dimension) {
  return dimension == Dimension::length || dimension == Dimension::speed ||
         dimension == Dimension::upward_speed || dimension == Dimension::acceleration;
}

}  // namespace

std::span<const Parameter> parameters() {
  return kParameters;
}

const Parameter* find_parameter(std::string_view key) {
  const auto* found = std::ranges::find(kParameters, key, &Parameter::key);
  return found == kParameters.end() ? nullptr : found;
}

double value_of(const Tuning& tuning, const Parameter& parameter) {
  return std::visit([&](auto field) { return static_cast<double>(tuning.*field); },
                    parameter.field);
}

void set_value(Tuning& tuning, const Parameter& parameter, double value) {
  std::visit(
      [&](auto field) {
        tuning.*field = static_cast<std::remove_reference_t<decltype(tuning.*field)>>(value);
      },
      parameter.field);
}

std::string_view unit_of(Dimension dimension) {
  switch (dimension) {
    case Dimension::length:
      return "px";
    case Dimension::speed:
    case Dimension::upward_speed:
      return "px/frame";
    case Dimension::acceleration:
      return "px/frame²";
    case Dimension::frames:
      return "frames";
    case Dimension::factor:
      return "factor";
    case Dimension::flag:
      break;
  }
  return "";
}

Tuning scaled_to_tile(const Tuning& tuning, double tile_size) {
  const double ratio = tile_size / tuning.tile_size;
  Tuning scaled = tuning;
  for (const Parameter& parameter : kParameters) {
    if (scales_with_length(parameter.dimension)) {
      set_value(scaled, parameter, value_of(tuning, parameter) * ratio);
    }
  }
  scaled.tile_size = tile_size;
  return scaled;
}

}  // namespace hangtime

#include "formats/units.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "formats/parameter_text.hpp"

namespace hangtime {
namespace {

constexpr std::size_t kMostTypedLetters = 13;

// Removes the rounding error of a conversion: 0.35, not 0.35000000000000003. A number that is
// further from a short decimal than that error is left alone.
double tidied(double number) {
  const double decimal = parse_number(fmt::format("{:.12g}", number)).value_or(number);
  return std::abs(decimal - number) <= 1e-15 * std::abs(number) ? decimal : number;
}

// The names of the length, speed and acceleration units for each UnitSystem.
constexpr std::array<std::array<std::string_view, 3>, kUnitSystemNames.size()> kMotionUnits{{
    {"px", "px/frame", "px/frame²"},
    {"px", "px/s", "px/s²"},
    {"units", "units/s", "units/s²"},
    {"tiles", "tiles/s", "tiles/s²"},
    {"m", "m/s", "m/s²"},
}};

}  // namespace

double Units::unity_scale(double tile_size) const {
  if (system == UnitSystem::metres_second) {
    return pixels_per_metre;
  }
  return system == UnitSystem::tiles_second ? tile_size : pixels_per_unit.value_or(tile_size);
}

UnitSystem units_of(Engine engine) {
  constexpr std::array kInOrder{UnitSystem::px_frame, UnitSystem::px_second,
                                UnitSystem::units_second};
  return kInOrder.at(index_of(engine));
}

bool is_native_to(UnitSystem system, Engine engine) {
  return std::min(system, UnitSystem::units_second) == units_of(engine);
}

double Unit::shown(double stored) const {
  return converts() ? tidied(stored * times / over) : stored;
}

double Unit::stored(double shown) const {
  return converts() ? tidied(shown * over / times) : shown;
}

Unit unit_for(Dimension dimension, const Units& units, double tile_size) {
  const auto system = static_cast<std::size_t>(units.system);
  const double pixels =
      is_native_to(units.system, Engine::unity) ? units.unity_scale(tile_size) : 1;
  const double steps = units.system == UnitSystem::px_frame ? 1 : kStepsPerSecond;
  switch (dimension) {
    case Dimension::length:
      return {kMotionUnits[system][0], 1, pixels};
    case Dimension::speed:
    case Dimension::upward_speed:
      return {kMotionUnits[system][1], steps, pixels};
    case Dimension::acceleration:
      return {kMotionUnits[system][2], steps * steps, pixels};
    case Dimension::frames:
      return {steps == 1 ? "frames" : "s", 1, steps};
    default:
      return {unit_of(dimension)};
  }
}

// The tile_size parameter stays in pixels, as the other lengths are worked out from it.
Unit unit_for(const Parameter& parameter, const Units& units, double tile_size) {
  const bool as_stored = parameter.key == "tile_size" || parameter.dimension == Dimension::frames;
  return unit_for(parameter.dimension, as_stored ? Units{} : units, tile_size);
}

Unit unit_in_room(Dimension dimension, const Units& units, double tuning_tile, double room_tile) {
  Unit unit = unit_for(dimension, units, tuning_tile);
  unit.times *= tuning_tile;
  unit.over *= room_tile;
  return unit;
}

double parse_in_unit(const Parameter& parameter, std::string_view text, const Unit& unit) {
  std::string stored(text);
  if (const auto number = parse_number(text); number && unit.converts()) {
    stored = format_number(unit.stored(*number));
  }
  if (const auto value = parse_value(parameter, stored)) {
    return *value;
  }
  const std::string accepted =
      unit.converts() ? fmt::format("a number from {:.6g} to {:.6g} {} (decimals after a point)",
                                    unit.shown(parameter.limits.min),
                                    unit.shown(parameter.limits.max), unit.name)
                      : accepted_values(parameter);
  throw UserError(
      fmt::format("{}: expected {}, found {}", parameter.label, accepted, excerpt(text)));
}

std::string field_text(double stored, const Unit& unit) {
  const double value = unit.shown(stored);
  std::string exact = format_number(value);
  if (exact.size() <= kMostTypedLetters) {
    return exact;
  }
  return value >= 1e3 && value < 1e7 ? fmt::format("~{:.0f}", value)
                                     : fmt::format("~{:.4g}", value);
}

std::string value_text(const Parameter& parameter, const Tuning& tuning, const Units& units) {
  const double value = value_of(tuning, parameter);
  if (parameter.dimension == Dimension::flag) {
    return value != 0 ? "on" : "off";
  }
  const Unit unit = unit_for(parameter, units, tuning.tile_size);
  const bool bare =
      parameter.dimension == Dimension::factor || parameter.dimension == Dimension::count;
  return bare ? field_text(value, unit) : fmt::format("{} {}", field_text(value, unit), unit.name);
}

std::string figure_text(double number) {
  const double size = std::abs(number);
  const double scale = size < 10 ? 1000 : size < 10'000 ? 100 : 1;
  return format_number(std::round(number * scale) / scale);
}

std::string outcome_text(double stored, const Unit& unit) {
  return figure_text(unit.shown(std::floor(stored * 1000 + 1e-4) / 1000));
}

double round_step(double least) {
  const double decade = std::pow(10, std::floor(std::log10(least)));
  for (const double times : {1, 2, 5}) {
    if (times * decade >= least * (1 - 1e-9)) {
      return tidied(times * decade);
    }
  }
  return tidied(10 * decade);
}

double on_round_notch(const Parameter& parameter, double stored, int notches, const Unit& unit) {
  const double notch =
      unit.converts() ? round_step(unit.shown(parameter.notch) / 2) : parameter.notch;
  return unit.stored(tidied((std::round(unit.shown(stored) / notch) + notches) * notch));
}

}  // namespace hangtime

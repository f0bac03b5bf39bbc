#include "formats/units.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/text.hpp"
#include "formats/parameter_text.hpp"

namespace hangtime {
namespace {

// Removes the rounding error of a conversion: 0.35, not 0.35000000000000003.
double tidied(double number) {
  return parse_number(fmt::format("{:.14g}", number)).value_or(number);
}

// The names of the length, speed and acceleration units for each UnitSystem.
constexpr std::array<std::array<std::string_view, 3>, 4> kMotionUnits{{
    {"px", "px/frame", "px/frame²"},
    {"px", "px/s", "px/s²"},
    {"tiles", "tiles/s", "tiles/s²"},
    {"m", "m/s", "m/s²"},
}};

}  // namespace

double Unit::stored(double shown) const {
  return converts() ? tidied(shown * over / times) : shown;
}

Unit unit_for(Dimension dimension, const Units& units, double tile_size) {
  const auto system = static_cast<std::size_t>(units.system);
  const double pixels = std::array{1.0, 1.0, tile_size, units.pixels_per_metre}[system];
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

// The tile_size parameter is shown in pixels rather than in tiles, where it would always be 1.
Unit unit_for(const Parameter& parameter, const Units& units, double tile_size) {
  const bool circular = parameter.key == "tile_size" && units.system == UnitSystem::tiles_second;
  return unit_for(parameter.dimension, circular ? Units{} : units, tile_size);
}

Unit unit_in_room(Dimension dimension, Units units, double tuning_tile, double room_tile) {
  units.pixels_per_metre *= room_tile / tuning_tile;
  return unit_for(dimension, units, room_tile);
}

double parse_in_unit(const Parameter& parameter, std::string_view text, const Unit& unit) {
  std::string stored(text);
  if (const auto number = parse_number(text); number && unit.converts()) {
    const double value = unit.stored(*number);
    stored = format_number(parameter.dimension == Dimension::frames ? std::round(value) : value);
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
  const double value = unit.converts() ? tidied(unit.shown(stored)) : stored;
  std::string exact = format_number(value);
  if (exact.size() <= 8) {
    return exact;
  }
  return value >= 1e3 && value < 1e7 ? fmt::format("~{:.0f}", value)
                                     : fmt::format("~{:.4g}", value);
}

std::string figure_text(double number) {
  const double size = std::abs(number);
  const double scale = size < 10 ? 1000 : size < 10'000 ? 100 : 1;
  return format_number(std::round(number * scale) / scale);
}

}  // namespace hangtime

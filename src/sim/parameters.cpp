#include "sim/parameters.hpp"

#include <algorithm>
#include <cmath>
#include <type_traits>

namespace hangtime {
namespace {

bool scales_with_length(Dimension dimension) {
  return dimension == Dimension::length || dimension == Dimension::speed ||
         dimension == Dimension::upward_speed || dimension == Dimension::acceleration;
}

// Removes the rounding error of a product, so that 0.35 * 18 / 16 is exported as 0.39375. A value
// that is further from a short decimal than that error is left alone.
double tidied(double product) {
  const double decimal = std::round(product * 1e9) / 1e9;
  return std::abs(decimal - product) <= 4e-16 * std::abs(product) ? decimal : product;
}

}  // namespace

const Parameter* find_parameter(std::string_view key) {
  const auto table = parameters();
  const auto found = std::ranges::find(table, key, &Parameter::key);
  return found == table.end() ? nullptr : &*found;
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

// Dividing by a whole number gives the double nearest 0.35, where 35 × 0.01 would not.
double on_notch(double notches, const Parameter& parameter) {
  return std::round(notches) / std::round(1 / parameter.notch);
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
    case Dimension::tiles:
      return "tiles";
    case Dimension::frames:
      return "frames";
    case Dimension::count:
      return "count";
    case Dimension::factor:
      return "factor";
    case Dimension::flag:
      break;
  }
  return "";
}

Range slider_range(const Parameter& parameter, double tile_size) {
  const bool grows = scales_with_length(parameter.dimension) && parameter.key != "tile_size";
  const double times = grows ? std::max(tile_size / Movement{}.tile_size, 1.0) : 1;
  return {parameter.slider.min, std::min(parameter.slider.max * times, parameter.limits.max)};
}

bool is_within_limits(const Tuning& tuning) {
  return std::ranges::all_of(parameters(), [&](const Parameter& parameter) {
    const double value = value_of(tuning, parameter);
    return value >= parameter.limits.min && value <= parameter.limits.max;
  });
}

Tuning scaled_to_tile(const Tuning& tuning, double tile_size) {
  const double ratio = tile_size / tuning.tile_size;
  Tuning scaled = tuning;
  for (const Parameter& parameter : parameters()) {
    if (scales_with_length(parameter.dimension)) {
      const double value = value_of(tuning, parameter);
      set_value(scaled, parameter, ratio == 1 ? value : tidied(value * ratio));
    }
  }
  scaled.tile_size = tile_size;
  return scaled;
}

Physics physics_for(const Tuning& tuning, double tile_size) {
  return {scaled_to_tile(tuning, tile_size)};
}

std::vector<Edit> edits_between(const Tuning& from, const Tuning& to) {
  std::vector<Edit> edits;
  for (const Parameter& parameter : parameters()) {
    if (value_of(from, parameter) != value_of(to, parameter)) {
      edits.push_back({&parameter, value_of(to, parameter)});
    }
  }
  return edits;
}

}  // namespace hangtime

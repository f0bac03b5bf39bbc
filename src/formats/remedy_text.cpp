#include "formats/remedy_text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hangtime {

std::string shortfall_text(const routing::Shortfall& shortfall, const Unit& unit) {
  // A miss by a hair must not be rounded to no miss at all.
  const auto length = [&](double pixels) {
    const double shown = unit.shown(pixels);
    return unit.name == "px" ? fmt::format("{:.1f} px", std::max(shown, 0.1))
                             : fmt::format("{:.2f} {}", std::max(shown, 0.01), unit.name);
  };
  const std::string too_short = length(shortfall.across()) + " short";
  const std::string too_low = length(shortfall.up()) + " too low";
  if (shortfall.across() > kRampTouch && shortfall.up() > kRampTouch) {
    return too_short + " and " + too_low;
  }
  return shortfall.across() > shortfall.up() ? too_short : too_low;
}

std::string_view target_word(const routing::Shortfall& shortfall) {
  switch (shortfall.target) {
    case ShapeKind::goal:
      return "goal";
    case ShapeKind::track:
      return "platform";
    case ShapeKind::ladder:
      return "ladder";
    case ShapeKind::bumper:
      return "bumper";
    case ShapeKind::one_way:
      return "floor";
    default:
      return "spring";
  }
}

std::string remedy_text(const routing::Remedy& remedy, const Tuning& tuning, const Units& units) {
  if (remedy.parameter == nullptr) {
    return fmt::format("Switch on {}", remedy.move->label);
  }
  const Parameter& parameter = *remedy.parameter;
  if (parameter.dimension == Dimension::flag) {
    return fmt::format("Switch on {}", parameter.label);
  }
  const Tuning changed = remedy.applied_to(tuning);
  if (parameter.key == "air_jumps" && tuning.air_jumps == 0) {
    return changed.air_jumps == 1 ? "One air jump" : fmt::format("{} air jumps", changed.air_jumps);
  }
  return fmt::format(
      "{} {} to {}", parameter.label,
      field_text(value_of(tuning, parameter), unit_for(parameter, units, tuning.tile_size)),
      value_text(parameter, changed, units));
}

routing::NotchRule notches_in(const Units& units, double tile_size) {
  return [units, tile_size](const Parameter& parameter, double value, int notches) {
    return on_round_notch(parameter, value, notches, unit_for(parameter, units, tile_size));
  };
}

}  // namespace hangtime

// Values and changes in words, in the units that the user chose.
#pragma once

#include <string>

#include "formats/units.hpp"
#include "sim/parameters.hpp"

namespace hangtime {

// With the unit's name: "390 px/s", "on".
std::string value_text(const Parameter& parameter, const Tuning& tuning, const Units& units);

// "Gravity 0.35, Jump speed 6.5 px/frame": the first few values of `to` that differ from `from`.
std::string changes_text(const Tuning& from, const Tuning& to, const Units& units);

}  // namespace hangtime

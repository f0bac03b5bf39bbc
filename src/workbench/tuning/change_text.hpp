// Formats parameter values and changes as text, in the user's chosen units.
#pragma once

#include <string>

#include "formats/units.hpp"
#include "sim/parameters.hpp"

namespace hangtime {

// Returns the value with its unit, such as "390 px/s", or "on" or "off" for a flag.
std::string value_text(const Parameter& parameter, const Tuning& tuning, const Units& units);

// Lists the first few values in `to` that differ from `from`, such as "Gravity 0.35, Jump speed 6.5
// px/frame".
std::string changes_text(const Tuning& from, const Tuning& to, const Units& units);

}  // namespace hangtime

// Describes changes of parameters, in the user's chosen units.
#pragma once

#include <string>

#include "formats/units.hpp"
#include "sim/parameters.hpp"

namespace hangtime {

// Lists the first few values in `to` that differ from `from`, such as "Gravity 0.35, Jump speed 6.5
// px/frame".
std::string changes_text(const Tuning& from, const Tuning& to, const Units& units);

}  // namespace hangtime

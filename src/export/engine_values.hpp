// A parameter in an engine's habits: its name, unit and number.
#pragma once

#include <string>
#include <vector>

#include "export/template_text.hpp"
#include "formats/engine.hpp"
#include "sim/parameters.hpp"

namespace hangtime {

std::string key_in(Engine engine, const Parameter& parameter);

// The lists that a values template reads. `groups` holds `keys`. The same keys come again as
// `accelerations`, `speeds`, `lengths` and `others`.
Fillings value_fillings(Engine engine, const Tuning& tuning, double pixels_per_unit,
                        const std::vector<const Parameter*>& carried);

}  // namespace hangtime

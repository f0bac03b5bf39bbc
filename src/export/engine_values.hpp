// Gives each parameter the name, unit and literal that an engine's scripts expect.
#pragma once

#include <string>
#include <vector>

#include "export/template_text.hpp"
#include "formats/engine.hpp"
#include "sim/parameters.hpp"

namespace hangtime {

// Returns the parameter's identifier: camelCase for Unity, and the file's key for other engines.
std::string key_in(Engine engine, const Parameter& parameter);

// Builds the template lists for the `carried` parameters. Each item of `groups` has a list of
// `keys`. The same keys are also listed by dimension, as `accelerations`, `speeds`, `lengths` and
// `others`.
TemplateValues template_values(Engine engine, const Tuning& tuning, double pixels_per_unit,
                               const std::vector<const Parameter*>& carried);

}  // namespace hangtime

// Formats the output of `hangtime measure`. docs/command-line.md describes the output.
#pragma once

#include <string>

#include "analysis/measure.hpp"
#include "base/error.hpp"

namespace hangtime {

// A measurement that did not finish within its step limit is null, with a warning that says why.
std::string measurements_json(const Measurements& measurements, double tile_size,
                              Warnings& warnings);

}  // namespace hangtime

// What `hangtime measure` prints. docs/command-line.md describes it.
#pragma once

#include <string>

#include "analysis/measure.hpp"
#include "base/error.hpp"

namespace hangtime {

// A figure whose trial was given up is null, and gets a warning that says why.
std::string measurements_json(const Measurements& measurements, double tile_size,
                              Warnings& warnings);

}  // namespace hangtime

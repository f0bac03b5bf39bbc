// The commands for someone with a controller of their own: `adopt`, and `export --numbers`.
#pragma once

#include "base/write_guard.hpp"
#include "cli/options.hpp"
#include "export/engine_export.hpp"

namespace hangtime {

// `base` gives the body, the tile size, the juice and the camera.
void run_adopt(const Options& options, const WriteGuard& guard, const Tuning& base);

void print_numbers(const Options& options, ExportRequest request);

}  // namespace hangtime

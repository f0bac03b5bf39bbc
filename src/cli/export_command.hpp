// The `hangtime export` command, which writes a tuning as JSON or as scripts for an engine.
#pragma once

#include "cli/options.hpp"
#include "export/engine_export.hpp"
#include "workbench/resources.hpp"

namespace hangtime {

// Exports scripts if `options` names an engine, and JSON otherwise. Throws UserError.
void run_export(const Options& options, const Resources& resources, ExportRequest request);

}  // namespace hangtime

// hangtime export
#pragma once

#include "cli/options.hpp"
#include "export/engine_export.hpp"
#include "workbench/resources.hpp"

namespace hangtime {

// `options` say which engine, if any. Throws UserError.
void run_export(const Options& options, const Resources& resources, ExportRequest request);

}  // namespace hangtime

// The `hangtime check` command, which searches for a route to the goal of each level.
#pragma once

#include "cli/console.hpp"
#include "cli/options.hpp"
#include "workbench/resources.hpp"

namespace hangtime {

// `opened` is the tuning before --set.
ExitStatus run_check(const Options& options, const Resources& resources,
                     const OpenedTuning& opened);

}  // namespace hangtime

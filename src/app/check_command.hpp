// hangtime check: whether levels can be finished.
#pragma once

#include "app/console.hpp"
#include "app/options.hpp"
#include "io/shipped.hpp"

namespace hangtime {

// `opened` is the tuning before --set.
ExitStatus run_check(const Options& options, const Shipped& shipped, const OpenedTuning& opened);

}  // namespace hangtime

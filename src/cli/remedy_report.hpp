// Formats what `hangtime check` says of a level with no route: the jump that falls short, and the
// changes that --suggest found.
#pragma once

#include <string>

#include "analysis/route/remedies.hpp"
#include "base/json.hpp"

namespace hangtime {

// "the jump from x 134, y 128 to the floor at x 300, y 128 is 12.3 px short"
std::string shortfall_clause(const routing::Shortfall& shortfall);
OrderedJson shortfall_json(const routing::Shortfall& shortfall);

// An indented line for each remedy, with the flags that apply it.
std::string remedy_lines(const routing::Remedies& remedies);
OrderedJson remedies_json(const routing::Remedies& remedies);

}  // namespace hangtime

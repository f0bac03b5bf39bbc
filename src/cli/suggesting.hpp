// Runs the search behind `hangtime check --suggest`.
#pragma once

#include <string>

#include "analysis/route/remedies.hpp"

namespace hangtime {

// `most_seconds` is processor time. If the search is long, what it has found so far goes to stderr,
// under the level's `name`.
routing::Remedies remedies_within(const Room& room, const routing::Question& question,
                                  const Tuning& tuning, double most_seconds,
                                  const std::string& name);

}  // namespace hangtime

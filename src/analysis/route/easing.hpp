// Makes a flight with a tight press easier, by retiming it and leaving out what it doesn't need.
#pragma once

#include <cstdint>
#include <optional>

#include "analysis/route/tree.hpp"

namespace hangtime::routing {

// `tail` ends with a landing. This goes from its start to the same footing, with windows that are
// nearer to `enough` frames, if such a way is found.
std::optional<ButtonSequence> eased(Problem& problem, const Tail& tail, int enough,
                                    std::uint32_t seed);

}  // namespace hangtime::routing

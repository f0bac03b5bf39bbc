// The trace that `hangtime sim` prints: CSV with a row for each step.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "sim/world.hpp"

namespace hangtime {

constexpr std::string_view kTraceHeader = "frame,x,y,vx,vy,grounded,events\n";

// Formats one step as a CSV row. The numbers parse back to exactly the same doubles.
std::string trace_row(std::int64_t frame, const World& world, bool all_events = false);

}  // namespace hangtime

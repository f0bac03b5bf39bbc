// What the sim, measure and solve commands print. docs/command-line.md describes it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "analysis/measure.hpp"
#include "analysis/solve.hpp"
#include "io/error.hpp"
#include "sim/world.hpp"

namespace hangtime {

constexpr std::string_view kTraceHeader = "frame,x,y,vx,vy,grounded,events\n";

// A line of CSV, with exact numbers.
std::string trace_row(std::int64_t frame, const World& world, bool all_events = false);

// A figure whose trial was given up is null, and gets a warning that says why.
std::string measurements_json(const Measurements& measurements, double tile_size,
                              Warnings& warnings);

// Why a wish can't be met, and what would help. `tuning` is the one that it started from.
std::string refusal_text(const Refusal& refusal, const Tuning& tuning);

}  // namespace hangtime

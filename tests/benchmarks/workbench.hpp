// What the workbench costs, in time and in memory.
#pragma once

#include <benchmark/benchmark.h>

#include "app/app.hpp"

namespace hangtime {

Startup benchmark_startup(Level level, const Tuning& tuning);

// At each step of a route, with gravity changed: works out and draws all four arcs and the what-if
// path, and measures the tuning.
void time_previews(benchmark::State& state, const char* level, const char* route,
                   const Tuning& tuning);

// Whole frames in a room of 500 by 100 tiles: of plain play, or with a stroke growing on each.
void time_sketching(benchmark::State& state, bool strokes);

// Counts the heap's bytes in use after 20 and after 60 minutes.
void play_for_an_hour(benchmark::State& state);

}  // namespace hangtime

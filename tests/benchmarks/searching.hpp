// What the route check costs.
#pragma once

#include <benchmark/benchmark.h>

#include <string>

namespace hangtime {

// Of a built-in level with its own preset, `times` over from left to right, with the last goal
// only.
void time_search(benchmark::State& state, const std::string& name, int times);

}  // namespace hangtime

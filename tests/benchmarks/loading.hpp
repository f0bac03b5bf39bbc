// What opening a level from an editor or an engine costs.
#pragma once

#include <benchmark/benchmark.h>

#include <string>

namespace hangtime {

// 200 tiles high, with floors, spikes, a full background, and an object to each 200 tiles.
std::string tiled_text(int columns);
std::string ldtk_text(int columns);
std::string godot_text(int columns);
std::string gamemaker_text(int columns);

// From the text to a room, for a level `times` times 200 tiles wide. It also counts the most bytes
// that the heap held.
void time_loading(benchmark::State& state, std::string (*text_of)(int), int times);

}  // namespace hangtime

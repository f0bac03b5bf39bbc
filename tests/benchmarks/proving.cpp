#include "proving.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <random>

#include "sim/parameters.hpp"
#include "support/scenes.hpp"

namespace hangtime {
namespace {

// Scattered ledges and walls, with the goal in a hut at the top right. Only its door differs.
Room room_with_hut(std::size_t columns, std::size_t rows, bool sealed) {
  std::mt19937 random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp): the same room in every run
  std::vector<std::string> tiles(rows, std::string(columns, '.'));
  for (std::size_t piece = 0; piece < columns * rows / 45; ++piece) {
    const bool upright = random() % 3 == 0;
    const std::size_t column = 4 + random() % (columns - 20);
    const std::size_t row = 2 + random() % (rows - 10);
    for (std::size_t step = 3 + random() % 5; step-- > 0;) {
      tiles[row + (upright ? step : 0)][column + (upright ? 0 : step)] = '#';
    }
  }
  const char* const door = sealed ? ".....#....#" : "..........#";
  std::size_t row = 4;
  for (const char* line : {".....######", door, door, ".....#..G.#", "###########"}) {
    tiles[row++].replace(columns - 12, 11, line);
  }
  tiles[rows - 2][1] = 'P';
  tiles[rows - 1].assign(columns, '#');
  return room_of(fmt::format("{}", fmt::join(tiles, "\n")));
}

void time_hut(benchmark::State& state, std::size_t columns, std::size_t rows, bool sealed) {
  const Room room = room_with_hut(columns, rows, sealed);
  const Physics physics = physics_for(preset_named("polished"), room.tile_size);
  while (state.KeepRunning()) {
    const routing::Answer answer =
        search_to_the_end(room, {.physics = physics, .finds_shortfall = true});
    if (sealed ? !answer.proof : !answer.route) {
      state.SkipWithError(sealed ? "there was no proof" : "no route was found");
    }
  }
  state.SetItemsProcessed(state.iterations());
}

void time_searched_no(benchmark::State& state, std::size_t columns, std::size_t rows) {
  const Room room = room_with_hut(columns, rows, true);
  const Physics physics = physics_for(preset_named("polished"), room.tile_size);
  while (state.KeepRunning()) {
    const routing::Answer answer =
        search_to_the_end(room, {.physics = physics, .tries_proof = false});
    if (answer.verdict != routing::Verdict::no_route) {
      state.SkipWithError("the search did not end with no route");
    }
    state.counters["bytes"] = static_cast<double>(answer.bytes);
  }
  state.SetItemsProcessed(state.iterations());
}

}  // namespace

void register_proofs() {
  for (const auto& [columns, rows] : {std::pair{200U, 50U}, std::pair{500U, 100U}}) {
    benchmark::RegisterBenchmark(fmt::format("hut/{}/searched", columns).c_str(), time_searched_no,
                                 columns, rows)
        ->Iterations(1)
        ->Repetitions(3);
    for (const bool sealed : {false, true}) {
      const std::string name = fmt::format("hut/{}/{}", columns, sealed ? "sealed" : "open");
      benchmark::RegisterBenchmark(name.c_str(), time_hut, columns, rows, sealed)
          ->MinTime(0.1)
          ->Repetitions(3);
    }
  }
}

}  // namespace hangtime

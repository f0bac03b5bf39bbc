#include "searching.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "analysis/route/search.hpp"
#include "levels/text/tile_shapes.hpp"
#include "sim/parameters.hpp"
#include "support/allocations.hpp"
#include "support/scenes.hpp"

namespace hangtime {
namespace {

// From left to right, with only the last one's goal.
Room chained(const Level& level, int times) {
  const Room& one = level.room;
  const double width = size_of(one.bounds).x;
  std::vector<Shape> shapes;
  std::vector<Mover> movers;
  for (int copy = 0; copy < times; ++copy) {
    for (Shape shape : shapes_of(level.tiles, one.tile_size, level.info.name)) {
      shape.box = moved(shape.box, {copy * width, 0});
      if (shape.kind != ShapeKind::goal || copy + 1 == times) {
        shapes.push_back(shape);
      }
    }
    for (Mover mover : one.movers) {
      mover.shape.box = moved(mover.shape.box, {copy * width, 0});
      movers.push_back(mover);
    }
  }
  return make_room({0, 0, times * width, one.bounds.bottom}, one.tile_size, one.spawn, shapes,
                   movers);
}

void time_search(benchmark::State& state, const std::string& name, int times) {
  const Level level = shipped_level(name);
  const Room room = times == 1 ? level.room : chained(level, times);
  const Physics physics = physics_for(preset_named(level.info.preset), room.tile_size);
  restart_peak_bytes();
  while (state.KeepRunning()) {
    if (const auto route = search_to_the_end(room, {physics}).route) {
      state.counters["route_steps"] = static_cast<double>(route->presses.size());
    } else {
      state.SkipWithError("no route was found");
    }
  }
  state.counters["peak_bytes"] = static_cast<double>(peak_bytes());
  state.SetItemsProcessed(state.iterations());
}

}  // namespace

void register_searches() {
  for (const fs::path& file : entries_of(HANGTIME_SOURCE_DIR "/assets/levels")) {
    const std::string name = file.stem().string();
    // In these two the end doesn't lead on to the start, so a chain of them has no route.
    const bool chains =
        file.extension() == ".txt" && name != "glowcap-hollow" && name != "rooftop-rush";
    for (const int times : {1, 10}) {
      if (times == 1 || chains) {
        benchmark::RegisterBenchmark(fmt::format("search/{}/{}", name, times).c_str(), time_search,
                                     name, times)
            ->MinTime(0.3)
            ->Repetitions(7);
      }
    }
  }
}

}  // namespace hangtime

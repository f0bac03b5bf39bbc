// Each iteration plays the default level's recorded route, or a frame of it. report.py turns the
// times into the ratios of docs/performance.md.
#include <benchmark/benchmark.h>

#include "app/app.hpp"
#include "box2d_room.hpp"
#include "io/tile_shapes.hpp"
#include "support/allocations.hpp"
#include "support/sdl_events.hpp"

namespace hangtime {
namespace {

// The default level, `times` over in each direction. Play is in the bottom-left copy, under open
// sky, so that its route and picture are those of the original.
Level repeated_level(std::int64_t times) {
  const Level one = shipped_in_source().open_level("");
  const int columns = one.tiles.columns();
  const int rows = one.tiles.rows();
  TileMap tiles(columns * static_cast<int>(times), rows * static_cast<int>(times));
  const int played_top = tiles.rows() - rows;
  for (int row = 0; row < tiles.rows(); ++row) {
    const bool sky = row < played_top && row >= played_top - rows;
    for (int column = sky ? columns : 0; column < tiles.columns(); ++column) {
      tiles.set(column, row, one.tiles.at(column % columns, row % rows));
    }
  }
  const double size = one.room.tile_size;
  const Box bounds{0, 0, tiles.columns() * size, tiles.rows() * size};
  const auto lowered = [&](Vec2 place) { return Vec2{place.x, place.y + played_top * size}; };
  std::vector<Sign> signs = one.signs;
  for (Sign& sign : signs) {
    sign.feet = lowered(sign.feet);
  }
  return {make_room(bounds, size, lowered(one.room.spawn), shapes_of(tiles, size)), tiles, signs};
}

std::vector<Input> route_inputs() {
  std::vector<Input> inputs;
  for_each_input(recorded_route(), [&](const Input& input) { inputs.push_back(input); });
  return inputs;
}

void count_steps(benchmark::State& state, std::size_t each_iteration) {
  state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(each_iteration));
}

void time_step(benchmark::State& state) {
  const Room room = repeated_level(state.range(0)).room;
  const std::vector<Input> inputs = route_inputs();
  const Tuning tuning;
  const World start = start_world(room, tuning);
  World world;
  std::size_t allocations = 0;
  while (state.KeepRunning()) {
    const std::size_t before = allocation_count();
    world = start;
    for (const Input& input : inputs) {
      world = step(world, room, tuning, input);
    }
    allocations += allocation_count() - before;
  }
  if (!world.finished) {
    state.SkipWithError("the route did not reach the goal");
  }
  state.counters["allocations"] = static_cast<double>(allocations);
  count_steps(state, inputs.size());
}

void time_box2d(benchmark::State& state) {
  const Room room = repeated_level(1).room;
  const Trace trace = play_script(room, recorded_route(), {});
  Box2dRoom box2d(room, trace.front());
  while (state.KeepRunning()) {
    box2d.restart(trace.front());
    for (std::size_t frame = 1; frame < trace.size(); ++frame) {
      box2d.step_toward(trace[frame]);
    }
  }
  if (box2d.distance_from(trace.back()) > 1) {
    state.SkipWithError("the body did not follow the route");
  }
  count_steps(state, trace.size() - 1);
}

void send_keys(const Input& input) {
  for (SDL_Event event :
       {key_event(SDL_SCANCODE_LEFT, input.dir < 0), key_event(SDL_SCANCODE_RIGHT, input.dir > 0),
        key_event(SDL_SCANCODE_DOWN, input.down), key_event(SDL_SCANCODE_SPACE, input.jump)}) {
    SDL_PushEvent(&event);
  }
}

// Whole frames, with the panel open, on the software renderer.
void time_frame(benchmark::State& state) {
  Warnings warnings;
  const Shipped shipped = Shipped::beside(Owned<char>(SDL_GetBasePath()).get());
  App app({.shipped = shipped,
           .opened = shipped.open_tuning("", warnings),
           .values = {},
           .level = repeated_level(state.range(0)),
           .bindings = shipped_bindings(),
           .software = true});
  const std::vector<Input> inputs = route_inputs();
  double now = 0;
  app.frame(now);
  while (state.KeepRunning()) {
    for (const Input& input : inputs) {
      send_keys(input);
      app.frame(now += 1.0 / kStepsPerSecond);
    }
  }
  if (!app.play().world().finished) {
    state.SkipWithError("the route did not reach the goal");
  }
  count_steps(state, inputs.size());
}

}  // namespace
}  // namespace hangtime

int main(int argc, char* argv[]) {
  benchmark::Initialize(&argc, argv);
  // Many short runs, interleaved, see the same changes in a shared machine's speed.
  using benchmark::RegisterBenchmark;
  RegisterBenchmark("step", hangtime::time_step)->Arg(1)->Arg(10)->MinTime(0.01)->Repetitions(201);
  RegisterBenchmark("box2d", hangtime::time_box2d)->MinTime(0.01)->Repetitions(201);
  RegisterBenchmark("frame", hangtime::time_frame)->Arg(1)->Arg(10)->Iterations(1)->Repetitions(11);
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
}

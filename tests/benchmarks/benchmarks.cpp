// Each iteration plays a recorded route, or a frame of it. report.py turns the
// times into the ratios of docs/performance.md.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "app/app.hpp"
#include "box2d_room.hpp"
#include "levels/text/tile_shapes.hpp"
#include "loading.hpp"
#include "proving.hpp"
#include "searching.hpp"
#include "support/allocations.hpp"
#include "support/sdl_events.hpp"
#include "workbench.hpp"

namespace hangtime {
namespace {

// The default level, `times` over in each direction. Play is in the bottom-left copy, under open
// sky, so that its route and picture are those of the original.
Level repeated_level(std::int64_t times) {
  const Level one = shipped_level("");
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
  return {make_room(bounds, size, lowered(one.room.spawn), shapes_of(tiles, size, "room")), tiles,
          signs};
}

struct Run {
  Room room;
  InputScript route;
  Tuning tuning;
};

Run default_run(std::int64_t times) {
  return {repeated_level(times).room, recorded_route(), {}};
}

// In the level that has every surface.
Run run_with_every_move() {
  return {shipped_level("playground").room, recorded_route("benchmark"), benchmark_tuning()};
}

void count_steps(benchmark::State& state, std::size_t each_iteration) {
  state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(each_iteration));
}

template <bool Copies>
void time_step(benchmark::State& state, const Run& run) {
  const auto& [room, route, tuning] = run;
  const std::vector<Input> inputs = inputs_of(route);
  const Physics physics{tuning};
  const World start = start_world(room, physics);
  World world;
  std::size_t allocations = 0;
  while (state.KeepRunning()) {
    const std::size_t before = allocation_count();
    world = start;
    for (const Input& input : inputs) {
      if constexpr (Copies) {
        world = step(world, room, physics, input);
      } else {
        step_in_place(world, room, physics, input);
      }
    }
    allocations += allocation_count() - before;
  }
  if (!world.finished) {
    state.SkipWithError("the route did not reach the goal");
  }
  state.counters["allocations"] = static_cast<double>(allocations);
  count_steps(state, inputs.size());
}

void time_box2d(benchmark::State& state, const Run& run) {
  const Trace trace = play_script(run.room, run.route, run.tuning);
  Box2dRoom box2d(run.room, trace.front());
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
        key_event(SDL_SCANCODE_DOWN, input.held.has(Button::down)),
        key_event(SDL_SCANCODE_SPACE, input.held.has(Button::jump))}) {
    SDL_PushEvent(&event);
  }
}

// It changes nothing in this level, but the route check has to start over, as during a drag.
void nudge_unused_number(Workbench& workbench) {
  const double grip = workbench.state().document.values().ice_grip;
  workbench.commands().issue(command::SetParameter{find_parameter("ice_grip"), grip + 1e-6});
}

// Whole frames, with the panel open, on the software renderer.
void time_frame(benchmark::State& state, std::int64_t times, bool arcs, bool searching) {
  App app(benchmark_startup(repeated_level(times), {}));
  const Session& session = app.workbench().state().session;
  app.workbench().commands().issue(command::SetFlag{&Settings::show_arcs, arcs});
  app.workbench().commands().issue(command::SetFlag{&Settings::show_route, searching});
  const std::vector<Input> inputs = inputs_of(recorded_route());
  double now = 0;
  app.frame(now, 60);
  while (state.KeepRunning()) {
    for (const Input& input : inputs) {
      send_keys(input);
      if (searching && session.play().present().frame % 30 == 0) {
        nudge_unused_number(app.workbench());
      }
      app.frame(now += 1.0 / kStepsPerSecond, 60);
    }
  }
  if (!session.play().world().finished) {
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
  const auto add = [](const char* name, auto time, const hangtime::Run& run) {
    RegisterBenchmark(name, time, run)->MinTime(0.01)->Repetitions(201);
  };
  add("step/1", hangtime::time_step<false>, hangtime::default_run(1));
  add("step/10", hangtime::time_step<false>, hangtime::default_run(10));
  add("step/copying", hangtime::time_step<true>, hangtime::default_run(1));
  add("box2d", hangtime::time_box2d, hangtime::default_run(1));
  add("step/moves", hangtime::time_step<false>, hangtime::run_with_every_move());
  add("box2d/moves", hangtime::time_box2d, hangtime::run_with_every_move());
  const auto add_run = [](const char* name, auto time, auto... arguments) {
    RegisterBenchmark(name, time, arguments...)->Iterations(1)->Repetitions(11);
  };
  add_run("frame/1", hangtime::time_frame, 1, true, false);
  add_run("frame/10", hangtime::time_frame, 10, true, false);
  add_run("frame/bare", hangtime::time_frame, 1, false, false);
  add_run("frame/searching", hangtime::time_frame, 1, true, true);
  add_run("sketch/plain", hangtime::time_sketching, false);
  add_run("sketch/stroke", hangtime::time_sketching, true);
  add_run("previews", hangtime::time_previews, "foxglove-ridge", "foxglove-ridge",
          hangtime::Tuning{});
  add_run("previews/moves", hangtime::time_previews, "playground", "every-move",
          hangtime::with_every_move());
  for (const int times : {1, 10}) {
    add_run(fmt::format("tiled/{}", times).c_str(), hangtime::time_loading, hangtime::tiled_text,
            times);
    add_run(fmt::format("ldtk/{}", times).c_str(), hangtime::time_loading, hangtime::ldtk_text,
            times);
    add_run(fmt::format("godot/{}", times).c_str(), hangtime::time_loading, hangtime::godot_text,
            times);
    add_run(fmt::format("gamemaker/{}", times).c_str(), hangtime::time_loading,
            hangtime::gamemaker_text, times);
  }
  hangtime::register_searches();
  hangtime::register_proofs();
  RegisterBenchmark("hour", hangtime::play_for_an_hour)->Iterations(1);
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
}

// Times the step and the route check with nothing but the standard library, so that the same file
// builds natively and as WebAssembly. It prints JSON, which compare_web.py turns into ratios.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>
#include <exception>

#include "sim/parameters.hpp"
#include "support/scenes.hpp"

namespace hangtime {
namespace {

// The least time leaves out the first runs, during which WebAssembly is still being optimised.
template <class Work>
double least_seconds(std::size_t repetitions, Work work) {
  std::vector<double> times;
  while (times.size() < repetitions) {
    const auto start = std::chrono::steady_clock::now();
    work();
    times.push_back(
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  }
  return std::ranges::min(times);
}

double seconds_a_step(const Room& room, const InputScript& route, const Tuning& tuning) {
  constexpr int kLaps = 50;
  const std::vector<Input> inputs = inputs_of(route);
  const Physics physics = physics_for(tuning, room.tile_size);
  const double seconds = least_seconds(151, [&] {
    for (int lap = 0; lap < kLaps; ++lap) {
      World world = start_world(room, physics);
      for (const Input& input : inputs) {
        step_in_place(world, room, physics, input);
      }
      if (world.run_steps == 0) {
        throw UserError("the route was not played");
      }
    }
  });
  return seconds / kLaps / static_cast<double>(inputs.size());
}

double seconds_a_search(const Level& level) {
  const Physics physics = physics_for(preset_named(level.info.preset), level.room.tile_size);
  return least_seconds(5, [&] {
    if (!search_to_the_end(level.room, {physics}).route) {
      throw UserError("no route was found");
    }
  });
}

void print_times() {
  std::vector<std::string> entries;
  const auto add = [&](std::string_view name, double seconds) {
    entries.push_back(fmt::format(R"("{}": {})", name, seconds));
  };
  add("Step", seconds_a_step(shipped_level("").room, recorded_route(), {}));
  add("Step with every move on", seconds_a_step(shipped_level("playground").room,
                                                recorded_route("benchmark"), benchmark_tuning()));
  Warnings warnings;
  for (const Level& level : source_resources().levels.campaign(warnings)) {
    add(fmt::format("Route check of `{}`", level.info.name), seconds_a_search(level));
  }
  fmt::print("{{{}}}\n", fmt::join(entries, ", "));
}

}  // namespace
}  // namespace hangtime

int main() {
  try {
    hangtime::print_times();
  } catch (const std::exception& error) {
    static_cast<void>(std::fputs(error.what(), stderr));
    return 1;
  }
}

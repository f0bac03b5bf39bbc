// A program of its own, because it replaces operator new.
#include <cstdio>

#include "support/allocations.hpp"
#include "support/scenes.hpp"

int main() try {
  using namespace hangtime;
  Warnings warnings;
  const std::vector<Level> levels = source_resources().levels.campaign(warnings);
  std::vector<std::pair<InputScript, Tuning>> runs;
  runs.reserve(levels.size());
  for (const Level& level : levels) {
    runs.emplace_back(recorded_route(level.info.name), preset_named(level.info.preset));
  }
  const Tuning agile = with_every_move();
  const Movement giant{.body_width = 90,
                       .body_height = 90};  // is moved out of solids at each respawn
  const std::size_t before = allocation_count();

  for (std::size_t index = 0; index < levels.size(); ++index) {
    const Room& room = levels[index].room;
    for (const Physics& tuning : {Physics{runs[index].second}, Physics{agile}, Physics{giant}}) {
      World world = start_world(room, tuning);
      for_each_input(runs[index].first,
                     [&](const Input& input) { world = step(world, room, tuning, input); });
      world = step(world, room, tuning, {.pressed = {Button::respawn}});
    }
  }

  const std::size_t made = allocation_count() - before;
  std::printf("%zu allocations in loading, %zu in stepping\n", before, made);
  return before > 0 && made == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}

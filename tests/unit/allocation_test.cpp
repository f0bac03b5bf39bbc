// A program of its own, because it replaces operator new.
#include <cstdio>

#include "support/allocations.hpp"
#include "support/scenes.hpp"

int main() {
  using namespace hangtime;
  const Room room = shipped_in_source().open_level("").room;
  const InputScript route = recorded_route();
  const std::size_t before = allocation_count();

  // The giant has to be moved out of solids at its spawn and at each respawn.
  for (const Tuning& tuning : {Tuning{}, Tuning{.body_width = 90, .body_height = 90}}) {
    World world = start_world(room, tuning);
    for_each_input(route, [&](const Input& input) { world = step(world, room, tuning, input); });
    world = step(world, room, tuning, {.respawn = true});
  }

  const std::size_t made = allocation_count() - before;
  std::printf("%zu allocations in loading, %zu in stepping\n", before, made);
  return before > 0 && made == 0 ? 0 : 1;
}

#include "analysis/history.hpp"

namespace hangtime {

std::size_t last_activity(const History& history, std::size_t index) {
  while (index > 0 && history[index].is_idle()) {
    --index;
  }
  return index;
}

Rest rest_of(const World& world) {
  return {world.body.feet, world.respawn_point, world.motor.facing, world.clock,
          world.run_steps, world.berries,       world.finished};
}

World world_at(const Rest& rest, const Room& room, const Physics& physics) {
  World world;
  world.clock = rest.clock;
  world.respawn_point = rest.feet;
  step_in_place(world, room, physics, {.pressed = {Button::respawn}});
  world.events = {};
  world.respawn_point = rest.respawn_point;
  world.motor.facing = rest.facing;
  world.run_steps = rest.run_steps;
  world.berries = rest.berries;
  world.finished = rest.finished;
  return world;
}

}  // namespace hangtime

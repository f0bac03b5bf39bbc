// The whole state of play, as a small value, and the one function that steps it.
#pragma once

#include <cstdint>

#include "sim/buttons.hpp"
#include "sim/contacts.hpp"
#include "sim/events.hpp"
#include "sim/geometry.hpp"
#include "sim/motor.hpp"
#include "sim/motor_state.hpp"
#include "sim/room.hpp"
#include "sim/tuning.hpp"

namespace hangtime {

struct World {
  Body body;
  Motor motor;
  Vec2 respawn_point;          // feet
  std::int64_t clock = 0;      // steps since the start; sets the movers' positions
  std::int64_t run_steps = 0;  // from the first input to the goal
  Berries berries;             // the berries picked in this run
  Events events;               // of the step that made this world
  Contacts contacts;
  bool finished = false;

  bool operator==(const World&) const = default;
};

inline MoveState state_of(const World& world) {
  return state_of(world.motor, world.contacts);
}

inline bool has_footing(const World& world) {
  return has_footing(world.motor, world.contacts);
}

World start_world(const Room& room, const Physics& physics);

// Advances the world by one 60th of a second. It reads nothing else, and allocates nothing.
void step_in_place(World& world, const Room& room, const Physics& physics, const Input& input);

// The same, for a caller that keeps the world from before. Copying a world takes about as long as
// half a step.
inline World step(const World& before, const Room& room, const Physics& physics,
                  const Input& input) {
  World world = before;
  step_in_place(world, room, physics, input);
  return world;
}

}  // namespace hangtime

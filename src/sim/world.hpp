// The whole state of play, as a small value, and the one function that steps it.
#pragma once

#include <cstdint>

#include "sim/contacts.hpp"
#include "sim/events.hpp"
#include "sim/geometry.hpp"
#include "sim/input.hpp"
#include "sim/motor.hpp"
#include "sim/room.hpp"
#include "sim/tuning.hpp"

namespace hangtime {

struct World {
  Body body;
  Motor motor;
  Vec2 respawn_point;          // feet
  std::int64_t clock = 0;      // steps since the start, which place the movers
  std::int64_t run_steps = 0;  // from the first input to the goal
  Berries berries;             // those picked in this run
  Events events;               // of the step that made this world
  Contacts contacts;
  bool finished = false;

  bool operator==(const World&) const = default;
};

// In both, `tuning` is in the room's pixels: see scaled_to_tile.
World start_world(const Room& room, const Tuning& tuning);

// One 60th of a second. Pure, and allocates nothing.
World step(const World& before, const Room& room, const Tuning& tuning, const Input& input);

}  // namespace hangtime

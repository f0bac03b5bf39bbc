// The record of the steps that were played, with everything needed to replay them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>

#include "sim/world.hpp"

namespace hangtime {

// The numbers that a step was played with.
struct StepParams {
  Tuning tuning;
  Physics physics;  // made from that tuning, for the room
};

struct PastStep {
  std::int64_t frame = 0;  // steps since the level was opened
  Input input;
  std::shared_ptr<const StepParams> params;  // shared by the steps between two edits
  World world;                               // after the step

  // Whether the step had no input and no events, and left the body standing still.
  [[nodiscard]] bool is_idle() const {
    return input == Input{} && world.contacts.grounded() && world.motor.velocity == Vec2{} &&
           world.events == Events{};
  }
};

// Consecutive steps, oldest first. The first entry only supplies the starting world.
using History = std::deque<PastStep>;

// Whether the step respawned the body, which breaks its path like a cut in a film.
inline bool has_respawned(const World& world) {
  return world.events.has(Event::die) || world.events.has(Event::respawn);
}

// The index of the last step up to `index` that is not idle, or 0 if there is none.
std::size_t last_activity(const History& history, std::size_t index);

// Describes a world whose body is at rest, without the motor's internal state.
struct Rest {
  Vec2 feet;
  Vec2 respawn_point;
  int facing = 1;
  std::int64_t clock = 0;
  std::int64_t run_steps = 0;
  Berries berries{};
  bool finished = false;

  bool operator==(const Rest&) const = default;
};

Rest rest_of(const World& world);

// Rebuilds the world that `rest` describes. A body that would be inside a solid is moved clear.
World world_at(const Rest& rest, const Room& room, const Physics& physics);

}  // namespace hangtime

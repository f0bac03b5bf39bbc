// The steps that were played, with all that it takes to play them again.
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
  World world;                               // after it

  // Nothing was asked for, and the body stands still.
  [[nodiscard]] bool is_idle() const {
    return input == Input{} && world.contacts.grounded() && world.motor.velocity == Vec2{} &&
           world.events == Events{};
  }
};

// Oldest first, with no gaps. Of the first, only the world counts.
using History = std::deque<PastStep>;

// Whether the body got there by a respawn, and so by no path.
inline bool is_cut(const World& world) {
  return world.events.has(Event::die) || world.events.has(Event::respawn);
}

// The last step up to `index` that is not idle, or else the first of all.
std::size_t last_activity(const History& history, std::size_t index);

// A world in which the body is at rest, told without the motor's inner state.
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

// A body that would be inside something is moved clear.
World world_at(const Rest& rest, const Room& room, const Physics& physics);

}  // namespace hangtime

// What every part of a route search works on: a room, a tuning, and where to go.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include "analysis/route/floors.hpp"
#include "analysis/route/player_state.hpp"

namespace hangtime::routing {

// What holds a body up: a floor's number, or one of these, or a mover's id below them.
using Footing = int;
constexpr Footing kInTheAir = -1;
constexpr Footing kOnLadder = -2;
constexpr Footing kOnScrap = -3;  // ground that is too near a hazard to be a patch
constexpr Footing kArrived = -4;

struct Problem {
  const Room& room;
  const Physics& physics;
  const Floors& floors;
  std::optional<Box> target;  // in place of the room's goals
  std::int64_t steps = 0;     // taken so far, which is how work is measured

  [[nodiscard]] PlayerState start() const { return {start_world(room, physics), {}}; }

  void advance(PlayerState& player, Buttons held) {
    player.world = step(player.world, room, physics, input_of(held, player.held));
    player.held = held;
    ++steps;
  }

  [[nodiscard]] bool has_arrived(const World& world) const {
    return target ? !world.events.has(Event::die) && overlap(world.body.box(), *target)
                  : world.events.has(Event::goal);
  }

  [[nodiscard]] Footing footing_of(const World& world) const {
    if (!world.contacts.grounded()) {
      return world.motor.climbing ? kOnLadder : kInTheAir;
    }
    if (world.contacts.mover != kNoId) {
      return kArrived - 1 - world.contacts.mover;
    }
    Footing footing = kOnScrap;
    floors.for_each_under(world.body, [&](const Shape& patch) {
      footing = std::max(footing, floors.floor_of(patch));
    });
    return footing;
  }

  [[nodiscard]] Footing outcome_of(const World& world) const {
    return has_arrived(world) ? kArrived : footing_of(world);
  }
};

// In px. 0 if they touch.
inline double distance_between(const Box& a, const Box& b) {
  const double x = std::max({a.left - b.right, b.left - a.right, 0.0});
  const double y = std::max({a.top - b.bottom, b.top - a.bottom, 0.0});
  return std::sqrt(x * x + y * y);
}

}  // namespace hangtime::routing

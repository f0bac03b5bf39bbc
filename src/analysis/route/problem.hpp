// The search problem that all parts of the route search share: the room, the physics, the start
// state, the step to a successor and the goal test.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>

#include "analysis/route/floors.hpp"
#include "analysis/route/player_state.hpp"

namespace hangtime::routing {

// Identifies what a body stands on. A value of 0 or more is a floor's number. A negative value is
// one of the constants below or, beyond them, the mover with the id `kArrived - 1 - footing`.
using Footing = int;
constexpr Footing kInTheAir = -1;
constexpr Footing kOnLadder = -2;
constexpr Footing kOnBareGround = -3;  // ground with no patch, as beside a hazard
constexpr Footing kOnWall = -4;        // held with grab
constexpr Footing kArrived = -5;

// Whether a flight has ended: the body has footing, or holds a wall, where a player can pause.
inline bool has_hold(const World& world) {
  return has_footing(world) || world.motor.cling == Cling::wall;
}

struct Problem {
  const Room& room;
  const Physics& physics;
  const Floors& floors;
  std::optional<Box> target;  // replaces the room's goals
  std::int64_t steps = 0;     // simulation steps run so far: the measure of work

  [[nodiscard]] PlayerState start() const { return {start_world(room, physics), {}}; }

  void advance(PlayerState& player, Buttons held) {
    step_in_place(player.world, room, physics, input_of(held, player.held));
    player.held = held;
    ++steps;
  }

  [[nodiscard]] bool has_arrived(const World& world) const {
    return target ? !world.events.has(Event::die) && overlap(world.body.box(), *target)
                  : world.events.has(Event::goal);
  }

  // A body that hangs from a ledge, or climbs onto it, counts as on the floor at its top.
  [[nodiscard]] Footing footing_of(const World& world) const;

  // The body's footing, or kArrived if this step reached the goal.
  [[nodiscard]] Footing outcome_of(const World& world) const {
    return has_arrived(world) ? kArrived : footing_of(world);
  }
};

// The shortest distance between two boxes in px, which is 0 if they touch or overlap.
inline double distance_between(const Box& a, const Box& b) {
  const double x = std::max({a.left - b.right, b.left - a.right, 0.0});
  const double y = std::max({a.top - b.bottom, b.top - a.bottom, 0.0});
  return std::sqrt(x * x + y * y);
}

}  // namespace hangtime::routing

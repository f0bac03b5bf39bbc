// What a body touches after a move. This is all that collision tells the motor.
#pragma once

#include <cstdint>

#include "sim/geometry.hpp"
#include "sim/shape.hpp"

namespace hangtime {

// A body that stands on both kinds at once counts as on a solid floor.
enum class Floor : std::uint8_t { none, one_way, solid };

struct Contacts {
  Floor floor = Floor::none;
  bool wall = false;     // the move ran into a wall
  bool ceiling = false;  // the move ran into a ceiling
  bool ice = false;      // all of the floor under the feet is ice

  bool ladder = false;        // the body's middle is in front of a ladder
  bool ladder_below = false;  // a ladder continues below the feet
  int wall_side = 0;          // in the air, the nearest wall within reach: −1 left, 1 right
  int mover = kNoId;          // the mover stood on, unless a fixed floor is underfoot too
  double ladder_offset = 0;   // px to the right that would line the body up with the ladder
  Vec2 floor_velocity{};      // px that the mover goes in the coming step

  [[nodiscard]] bool grounded() const { return floor != Floor::none; }

  bool operator==(const Contacts&) const = default;
};

}  // namespace hangtime

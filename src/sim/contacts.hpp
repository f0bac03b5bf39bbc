// What a moved body touches: all that collision tells the motor.
#pragma once

#include <cstdint>

#include "sim/geometry.hpp"
#include "sim/shape.hpp"

namespace hangtime {

// With one foot on each kind, the floor is solid.
enum class Floor : std::uint8_t { none, one_way, solid };

struct Contacts {
  Floor floor = Floor::none;
  bool wall = false;     // the move ran into one
  bool ceiling = false;  // likewise
  bool ice = false;      // all of the floor under the feet is

  bool ladder = false;        // the body's middle is in front of one
  bool ladder_below = false;  // one goes on down from the feet
  int wall_side = 0;          // in the air, the nearest wall within reach: −1 left, 1 right
  int mover = kNoId;          // the one that the body stands on, and on nothing fixed
  double ladder_offset = 0;   // px to the right that would line the body up with the ladder
  Vec2 floor_velocity{};      // px that the mover goes in the coming step

  [[nodiscard]] bool grounded() const { return floor != Floor::none; }

  bool operator==(const Contacts&) const = default;
};

}  // namespace hangtime

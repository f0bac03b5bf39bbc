// What a body touches after a move. This is all that collision tells the motor.
#pragma once

#include <cstdint>

#include "sim/geometry.hpp"
#include "sim/shape.hpp"

namespace hangtime {

// A body that stands on both kinds at once counts as on a solid floor.
enum class Floor : std::uint8_t { none, one_way, solid };

// The rarer flags are bits, to keep this within 80 bytes. Each step clears it, and GCC clears
// anything larger with an instruction that is slow to start.
struct Contacts {
  Floor floor = Floor::none;
  bool wall = false;     // the move ran into a wall
  bool ceiling = false;  // the move ran into a ceiling
  bool ice : 1 = false;  // all of the floor under the feet is ice

  bool steep : 1 = false;       // the body rests on a slope above `max_slope`, which is no floor
  bool floor_near : 1 = false;  // a falling body is about to land, within `floor_jump_reach`

  bool ladder : 1 = false;        // the body's middle is in front of a ladder
  bool ladder_below : 1 = false;  // a ladder continues below the feet
  bool ledge : 1 = false;         // the wall has a ledge within reach of the top of the body
  int wall_side = 0;              // the nearest wall within reach: −1 left, 1 right
  int mover = kNoId;              // the mover stood on, unless a fixed floor is underfoot too
  int hopped = kNoId;             // the mover that this jump left, while the body is above it
  double slope = 0;               // px that the ground drops for each px to the right
  double ladder_offset = 0;       // px to the right that would line the body up with the ladder
  Vec2 floor_velocity{};          // px that `mover` or `hopped` goes in the coming step

  // These three are found only for a tuning that has a use for them.
  double wall_gap = 0;      // px between the body and the wall
  double ledge_offset = 0;  // px down that would bring the top of the body level with the ledge
  Vec2 wall_velocity{};     // px that the wall goes in the coming step

  [[nodiscard]] bool over_platform() const { return hopped != kNoId; }
  [[nodiscard]] bool grounded() const { return floor != Floor::none; }

  bool operator==(const Contacts&) const = default;
};

}  // namespace hangtime

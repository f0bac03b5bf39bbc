// What a moved body touches: all that collision tells the motor.
#pragma once

#include <cstdint>

namespace hangtime {

// With one foot on each kind, the floor is solid.
enum class Floor : std::uint8_t { none, one_way, solid };

struct Contacts {
  Floor floor = Floor::none;
  bool wall = false;
  bool ceiling = false;

  [[nodiscard]] bool grounded() const { return floor != Floor::none; }

  bool operator==(const Contacts&) const = default;
};

}  // namespace hangtime

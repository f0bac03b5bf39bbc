// Why a goal can't be reached, whatever the player does. prover.hpp finds it.
#pragma once

#include <cstdint>

#include "sim/geometry.hpp"

namespace hangtime::proving {

enum class Reason : std::uint8_t {
  walled_in,  // the body wouldn't get there even if it could fly
  too_high,   // right below `place`, the body stays at least `shortfall` too low
  too_far,    // at the height of `place`, the body stays at least `shortfall` to the side of it
};

struct Proof {
  Reason reason = Reason::walled_in;
  Vec2 place;            // feet: at the goal that is walled in, or the worst obstacle on the way
  double shortfall = 0;  // px

  bool operator==(const Proof&) const = default;
};

}  // namespace hangtime::proving

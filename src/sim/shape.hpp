// The shapes that a room is made of: surfaces to collide with, and areas that react to a touch.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "sim/geometry.hpp"

namespace hangtime {

enum class ShapeKind : std::uint8_t {
  solid,
  one_way,  // only its top edge counts, and only from above
  hazard,
  spring,
  spring_left,  // throws the body to the left
  spring_right,
  bumper,
  ladder,
  berry,
  checkpoint,  // the body respawns with its feet at the middle of the bottom edge
  goal,
  track,   // the area that a mover covers
  patrol,  // the area that a creature covers
};

using ShapeKinds = unsigned;  // a set of kinds, with one bit for each

constexpr ShapeKinds bit_of(ShapeKind kind) {
  return 1U << static_cast<unsigned>(kind);
}

// What a body sets off by touching it.
constexpr ShapeKinds kTriggers =
    ~(bit_of(ShapeKind::solid) | bit_of(ShapeKind::one_way) | bit_of(ShapeKind::ladder) |
      bit_of(ShapeKind::track) | bit_of(ShapeKind::patrol));

constexpr int kNoId = -1;

// A ramp magnifies an error in x by its slope, so it needs a wider tolerance than kTouch. Feet
// within this many px of a ramp are on it.
constexpr double kRampTouch = 1e-5;

struct Shape {
  // The small fields come first, so that they share 8 bytes. A room may hold millions of shapes.
  ShapeKind kind = ShapeKind::solid;
  bool icy = false;
  int id = kNoId;  // the index of a berry, mover or creature in its room
  Box box;
  // Makes a solid or one-way shape a ramp: px by which the right end of its top lies below the
  // left end. The higher end is at box.top.
  double tilt = 0;
  // Gives a solid a sloping underside: px by which its right end lies below its left end. The lower
  // end is at box.bottom.
  double under_tilt = 0;

  constexpr Shape() = default;
  constexpr Shape(ShapeKind of_kind, const Box& in_box, double of_top = 0, double of_underside = 0)
      : kind(of_kind), box(in_box), tilt(of_top), under_tilt(of_underside) {}

  [[nodiscard]] constexpr Shape with_id(int number) const {
    Shape shape = *this;
    shape.id = number;
    return shape;
  }

  [[nodiscard]] constexpr Shape with_ice(bool is_icy) const {
    Shape shape = *this;
    shape.icy = is_icy;
    return shape;
  }

  [[nodiscard]] bool is_surface() const { return kind <= ShapeKind::one_way; }
  [[nodiscard]] bool is_ramp() const { return tilt != 0; }
  [[nodiscard]] bool is_sloped() const { return tilt != 0 || under_tilt != 0; }

  // The highest point of its top between two x positions: where a box that wide would rest.
  [[nodiscard]] double top_between(double left, double right) const {
    if (!is_ramp()) {
      return box.top;
    }
    const double width = box.right - box.left;
    const double from_high_end = tilt > 0 ? left - box.left : box.right - right;
    return box.top + (tilt > 0 ? tilt : -tilt) * std::clamp(from_high_end, 0.0, width) / width;
  }

  // The lowest point of its underside between two x positions: where a box that wide would bump.
  [[nodiscard]] double bottom_between(double left, double right) const {
    if (under_tilt == 0) {
      return box.bottom;
    }
    const double width = box.right - box.left;
    const double from_low_end = under_tilt < 0 ? left - box.left : box.right - right;
    return box.bottom - std::abs(under_tilt) * std::clamp(from_low_end, 0.0, width) / width;
  }

  // Whether `head` lies above `bottom`, a height on the underside, by more than the tolerance.
  [[nodiscard]] bool is_bumped(double head, double bottom) const {
    return bottom > head + (under_tilt != 0 ? kRampTouch : kTouch);
  }

  // Whether `feet` lie below `top`, a height on this shape, by more than the shape's tolerance.
  [[nodiscard]] bool is_sunk(double feet, double top) const {
    return feet > top + (is_ramp() ? kRampTouch : kTouch);
  }

  bool operator==(const Shape&) const = default;
};

}  // namespace hangtime

// The way that a body's feet went during one step, as straight legs.
#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "sim/geometry.hpp"

namespace hangtime {

class Path {
 public:
  explicit Path(Vec2 start) : points_{start} {}

  // Once the path is full, its last leg is stretched to each new point.
  void add(Vec2 feet) {
    if (feet != points_[count_ - 1]) {
      count_ += count_ < points_.size() ? 1U : 0U;
      points_[count_ - 1] = feet;
    }
  }

  [[nodiscard]] std::span<const Vec2> points() const { return {points_.data(), count_}; }

 private:
  std::array<Vec2, 12> points_;
  std::size_t count_ = 1;
};

}  // namespace hangtime

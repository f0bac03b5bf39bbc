// The way that a body's feet went during one step, as straight legs.
#pragma once

#include <array>
#include <cstddef>

#include "sim/geometry.hpp"

namespace hangtime {

class Path {
 public:
  explicit Path(Vec2 start) : extent_{start.x, start.y, start.x, start.y} {
    points_[0] = {start.x, start.y};
  }

  // Once the path is full, its last leg is stretched to each new point.
  void add(Vec2 feet) {
    if (feet != at(count_ - 1)) {
      count_ += count_ < points_.size() ? 1U : 0U;
      points_[count_ - 1] = {feet.x, feet.y};
      extent_ = hull(extent_, {feet.x, feet.y, feet.x, feet.y});
    }
  }

  [[nodiscard]] std::size_t size() const { return count_; }  // in points
  [[nodiscard]] Vec2 at(std::size_t index) const { return {points_[index][0], points_[index][1]}; }

  // All that a body of this size covers on it.
  [[nodiscard]] Box area_swept(Vec2 size) const {
    return {extent_.left - size.x / 2, extent_.top - size.y, extent_.right + size.x / 2,
            extent_.bottom};
  }

 private:
  std::array<std::array<double, 2>, 16> points_;  // not Vec2, which every step would have to zero
  std::size_t count_ = 1;
  Box extent_;
};

}  // namespace hangtime

// The path of a body's feet during one step, as straight segments called legs.
#pragma once

#include <array>
#include <cstddef>

#include "sim/geometry.hpp"

namespace hangtime {

class Path {
 public:
  // Only triggers read a path. With none nearby, clear `wanted`, and add() will do nothing.
  explicit Path(Vec2 start, bool wanted = true) : wanted_(wanted) {
    points_[0] = {start.x, start.y};
  }

  // Once the path is full, its last leg is stretched to each new point.
  void add(Vec2 feet) {
    if (wanted_ && feet != at(count_ - 1)) {
      count_ += count_ < points_.size() ? 1U : 0U;
      points_[count_ - 1] = {feet.x, feet.y};
    }
  }

  [[nodiscard]] std::size_t size() const { return count_; }  // in points
  [[nodiscard]] Vec2 at(std::size_t index) const { return {points_[index][0], points_[index][1]}; }

  // The bounding box of a body of this size as it moves along the path.
  [[nodiscard]] Box area_swept(Vec2 size) const {
    Box area = Body{at(0), size}.box();
    for (std::size_t index = 1; index < count_; ++index) {
      area = hull(area, Body{at(index), size}.box());
    }
    return area;
  }

 private:
  std::array<std::array<double, 2>, 16> points_;  // not Vec2, which every step would have to zero
  std::size_t count_ = 1;
  bool wanted_;
};

}  // namespace hangtime

// Looks up what a body can collide with at one moment: the room's fixed surfaces, and its movers at
// their positions for that clock.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "sim/room.hpp"

namespace hangtime {

// The bounding box of the solids that `box` overlaps, if any. A ramp counts only up to the height
// at which `box` would rest on it, and a sloping ceiling down to where `box` would bump it.
template <class Around>
std::optional<Box> hull_of_solids(const Around& surfaces, const Box& box) {
  std::optional<Box> found;
  surfaces.for_each_near(box, [&](const Shape& shape) {
    if (shape.kind == ShapeKind::solid && overlap(box, shape.box)) {
      Box part = shape.box;
      part.top = shape.top_between(box.left, box.right);
      part.bottom = shape.bottom_between(box.left, box.right);
      if (shape.is_sunk(box.bottom, part.top) && shape.is_bumped(box.top, part.bottom)) {
        found = hull(found.value_or(part), part);
      }
    }
  });
  return found;
}

class Surfaces {
 public:
  static constexpr bool kPlain = false;  // see Nearby
  static constexpr int kEveryMover = -2;

  // `without` is a mover to leave out with the rest of its group, or kEveryMover.
  Surfaces(const Room& in, std::int64_t at, int without = kNoId)
      : room(in), clock(at), without_(without) {}

  // Caches the surfaces in `area`, so that the many small look-ups of a step can skip the grid. A
  // walk over ramps ends a leg at each shape that it visits, so changing `area` changes the
  // rounding.
  void focus_on(const Box& area) {
    const Box reach = grown(area, 2 * kTouch);
    bool fits = true;
    room.grid.for_each_near(area, [&](const Shape& shape) {
      if (touch(reach, shape.box)) {
        kinds_ |= bit_of(shape.kind);
        fits = fits && (!shape.is_surface() || keep(shape));
      }
    });
    focus_ = fits ? area : focus_;
  }

  // False only if no shape of those kinds touches `area`.
  [[nodiscard]] bool may_have(ShapeKinds kinds, const Box& area) const {
    return (kinds_ & kinds) != 0 || !holds(focus_, area);
  }

  // As ShapeGrid::for_each_near.
  template <class Visit>
  void for_each_near(const Box& area, Visit visit) const {
    if (!may_have(bit_of(ShapeKind::track), area)) {
      for (std::size_t index = 0; index < kept_count_; ++index) {
        visit(*kept_[index]);
      }
      return;
    }
    room.grid.for_each_near(area, [&](const Shape& shape) {
      if (shape.is_surface()) {
        visit(shape);
      } else if (shape.kind == ShapeKind::track && !is_left_out(shape.id)) {
        visit(room.mover(shape.id).at(clock));
      }
    });
  }

  [[nodiscard]] std::optional<Box> solids_in(const Box& box) const {
    return hull_of_solids(*this, box);
  }

  const Room& room;
  const std::int64_t clock;

 private:
  [[nodiscard]] bool is_left_out(int id) const {
    if (without_ < 0) {
      return without_ == kEveryMover;
    }
    const int group = room.mover(without_).group;
    return id == without_ || (group != kNoId && group == room.mover(id).group);
  }

  // Adds the shape to the cache. Returns false if the cache is too full to hold it.
  bool keep(const Shape& shape) {
    std::size_t index = 0;
    while (index < kept_count_ && kept_[index] != &shape) {
      ++index;
    }
    if (index == kept_count_ && index < kept_.size()) {
      kept_[kept_count_++] = &shape;
    }
    return index < kept_.size();
  }

  int without_;
  ShapeKinds kinds_ = 0;
  Box focus_{1, 1, 0, 0};  // the cached area; inverted at first, so that it holds nothing
  std::size_t kept_count_ = 0;
  std::array<const Shape*, 8> kept_{};
};

}  // namespace hangtime

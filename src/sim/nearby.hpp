// All that is within reach of one step, for the many steps that meet no ramp and no mover.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "sim/room.hpp"

namespace hangtime {

// Stands in for Surfaces, and answers every look-up from one short list.
class Nearby {
 public:
  static constexpr bool kPlain = true;  // every surface is fixed and level

  // `area` has to hold every area that will be asked about.
  Nearby(const Room& in, const Box& area) : room(in) {
    room.grid.for_each_near(area, [&](const Shape& shape) {
      if (touch(area, shape.box)) {
        add(shape);
      }
    });
  }

  // False at a ramp, on a mover's track or in a crowd of shapes. Those need Surfaces.
  [[nodiscard]] bool is_complete() const { return (kinds_ & kLeftOut) == 0; }

  // As in Surfaces, for kinds that are no surface.
  [[nodiscard]] bool may_have(ShapeKinds kinds, const Box& /*area*/) const {
    return (kinds_ & kinds) != 0;
  }

  template <class Visit>
  void for_each_near(const Box& /*area*/, Visit visit) const {
    for (std::size_t index = 0; index < count_; ++index) {
      visit(*kept_[index]);
    }
  }

  const Room& room;

 private:
  // Any surface that is not kept counts as a track, so that one test finds both.
  static constexpr ShapeKinds kLeftOut = bit_of(ShapeKind::track);

  void add(const Shape& shape) {
    if (!shape.is_surface()) {
      kinds_ |= bit_of(shape.kind);
    } else if (shape.is_ramp() || count_ == kept_.size()) {
      kinds_ |= kLeftOut;
    } else {
      kept_[count_++] = &shape;
    }
  }

  ShapeKinds kinds_ = 0;
  std::size_t count_ = 0;
  std::array<const Shape*, 16> kept_;  // some twice, which costs less than finding out
};

}  // namespace hangtime

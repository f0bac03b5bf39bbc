// A short list of the surfaces within reach of one step. It serves the steps that are not free
// moves, but meet no ramp and no mover.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

#include "sim/room.hpp"

namespace hangtime {

// Has the same look-ups as Surfaces, and answers them all from one short list.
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

  // Returns false if the area has a ramp or is crowded with surfaces. Such a step needs Surfaces,
  // and so does one that meets a mover, as the list has none.
  [[nodiscard]] bool is_complete() const { return (kinds_ & kLeftOut) == 0; }

  // As Surfaces::may_have, but only for kinds that are not surfaces.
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
  // A surface that is left out of the list sets this bit, which no other shape does.
  static constexpr ShapeKinds kLeftOut = bit_of(ShapeKind::solid);

  [[nodiscard]] bool has(const Shape& shape) const {
    const std::span kept(kept_.data(), count_);
    return std::ranges::find(kept, &shape) != kept.end();
  }

  void add(const Shape& shape) {
    if (!shape.is_surface()) {
      kinds_ |= bit_of(shape.kind);
    } else if (shape.is_sloped() || ++visits_ > kept_.size()) {
      kinds_ |= kLeftOut;
    } else if (!has(shape)) {
      kept_[count_++] = &shape;
    }
  }

  ShapeKinds kinds_ = 0;
  std::size_t count_ = 0;
  std::size_t visits_ = 0;  // to surfaces, of which the grid may give one several times
  std::array<const Shape*, 16> kept_;
};

}  // namespace hangtime

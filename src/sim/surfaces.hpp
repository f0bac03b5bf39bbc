// All that stops a body at one moment: the room's fixed surfaces, and its movers where they are.
#pragma once

#include <cstdint>
#include <optional>

#include "sim/room.hpp"

namespace hangtime {

struct Surfaces {
  static constexpr int kEveryMover = -2;

  const Room& room;
  std::int64_t clock = 0;
  int without = kNoId;  // a mover to leave out, or kEveryMover

  // As ShapeGrid::for_each_near.
  template <class Visit>
  void for_each_near(const Box& area, Visit visit) const {
    room.surfaces.for_each_near(area, visit);
    if (!room.movers.empty() && without != kEveryMover) {
      room.tracks.for_each_near(area, [&](const Shape& track) {
        if (track.id != without) {
          visit(mover(track.id).at(clock));
        }
      });
    }
  }

  // The hull of the solids that `box` is inside, a ramp counting up to where `box` would rest.
  [[nodiscard]] std::optional<Box> solids_in(const Box& box) const {
    std::optional<Box> found;
    for_each_near(box, [&](const Shape& shape) {
      if (shape.kind == ShapeKind::solid && overlap(box, shape.box)) {
        Box part = shape.box;
        part.top = shape.top_between(box.left, box.right);
        found = shape.is_sunk(box.bottom, part.top) ? hull(found.value_or(part), part) : found;
      }
    });
    return found;
  }

  [[nodiscard]] const Mover& mover(int id) const {
    return room.movers[static_cast<std::size_t>(id)];
  }
};

}  // namespace hangtime

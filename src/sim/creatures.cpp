#include "sim/creatures.hpp"

#include <algorithm>

#include "sim/triggers.hpp"

namespace hangtime {

[[gnu::noinline]] Encounter meet_creatures(const Box& from, const Box& to, const Room& room,
                                           std::int64_t clock) {
  Encounter met;
  room.grid.for_each_near(hull(from, to), [&](const Shape& patrol) {
    if (patrol.kind != ShapeKind::patrol) {
      return;
    }
    // Seen from the creature, it stands still and the body has all of the movement.
    const Mover& creature = room.creatures[static_cast<std::size_t>(patrol.id)];
    const Box box = creature.at(clock).box;
    const Box start = moved(from, creature.velocity_at(clock - 1));
    if (!runs_into(start, to, box)) {
      return;
    }
    // Feet that began above its middle count as coming from above, which forgives a glancing stomp.
    if (creature.spiky || past(start.bottom, centre_of(box).y)) {
      met.hurt = true;
    } else if (to.bottom > start.bottom) {
      met.stomped_top = std::min(met.stomped_top.value_or(box.top), box.top);
    }
  });
  met.hurt = met.hurt && !met.stomped_top;
  return met;
}

}  // namespace hangtime

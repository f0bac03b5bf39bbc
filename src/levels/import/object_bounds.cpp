#include "levels/import/object_bounds.hpp"

#include "levels/import/placement.hpp"

namespace hangtime {

Box box_drawn(const Stamp& stamp) {
  if (stamp.degrees == 0) {
    return stamp.box;
  }
  Outline outline = outline_of(stamp.box);
  for (Vec2& corner : outline.points) {
    corner = turned(corner, stamp.pivot, stamp.degrees);
  }
  return bounds_of(outline.points);
}

std::optional<Box> box_drawn(const MapObject& object) {
  std::optional<Box> all;
  for_each_stamp(object, [&](const Stamp& stamp) {
    const Box box = box_drawn(stamp);
    all = hull(all.value_or(box), box);
  });
  return all;
}

Box box_of_outlines(const MapObject& object) {
  Box all = bounds_of(object.outline.points);
  for (const Outline& outline : object.more_outlines) {
    all = hull(all, bounds_of(outline.points));
  }
  return all;
}

Box box_around(const MapObject& object, double least_side) {
  Box box = box_of_outlines(object);
  if (size_of(box) == Vec2{}) {
    box = box_drawn(object).value_or(box);
  }
  const Vec2 more{size_of(box).x > 0 ? 0 : least_side / 2, size_of(box).y > 0 ? 0 : least_side / 2};
  return {box.left - more.x, box.top - more.y, box.right + more.x, box.bottom + more.y};
}

}  // namespace hangtime

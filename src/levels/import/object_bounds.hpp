// The boxes around a map's objects and pictures, in their layer's coordinates.
#pragma once

#include <optional>

#include "levels/import/description.hpp"

namespace hangtime {

// Visits an object's pictures in the order of drawing.
template <class Visit>
void for_each_stamp(const MapObject& object, Visit visit) {
  if (object.stamp) {
    visit(*object.stamp);
  }
  for (const Stamp& stamp : object.more_stamps) {
    visit(stamp);
  }
}

Box box_drawn(const Stamp& stamp);
std::optional<Box> box_drawn(const MapObject& object);

Box box_of_outlines(const MapObject& object);

// Like box_of_outlines, but never empty. A point takes its pictures' box, and a side that still has
// no length is given `least_side`, in px.
Box box_around(const MapObject& object, double least_side);

}  // namespace hangtime

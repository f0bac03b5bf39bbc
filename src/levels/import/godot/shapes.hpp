// The outlines of CollisionShape2D and CollisionPolygon2D nodes.
#pragma once

#include <vector>

#include "levels/import/godot/scene_tree.hpp"

namespace hangtime::godot {

// A WorldBoundaryShape2D: everything on one side of an endless line.
struct HalfPlane {
  Vec2 point;   // on the line
  Vec2 normal;  // one unit long, and pointing out of the shape

  [[nodiscard]] double height_of(Vec2 place) const {
    return (place.x - point.x) * normal.x + (place.y - point.y) * normal.y;
  }
};

struct Shapes {
  std::vector<Outline> outlines{};
  std::vector<HalfPlane> half_planes{};

  [[nodiscard]] bool empty() const { return outlines.empty() && half_planes.empty(); }
};

// Adds the shape of `node`, in the level's coordinates, if it has one that is enabled.
void add_shape(const Node& node, Project& project, Shapes& shapes);

// An upright rectangle becomes a box.
Outline polygon_of(std::vector<Vec2> points, const Transform& transform);

// The part of `within` that the half plane covers. It has no points if there is none.
Outline outline_within(const HalfPlane& plane, const Box& within);

}  // namespace hangtime::godot

#include "levels/import/godot/shapes.hpp"

#include <algorithm>
#include <numbers>
#include <utility>

#include "levels/import/placement.hpp"

namespace hangtime::godot {
namespace {

// A circle is a capsule that is no higher than it is wide.
std::vector<Vec2> capsule_points(double radius, double height) {
  constexpr int kSidesOfAnEnd = 8;
  const double reach = std::max(height / 2 - radius, 0.0);
  std::vector<Vec2> points;
  for (const double end : {1.0, -1.0}) {
    for (int side = 0; side < kSidesOfAnEnd + (reach > 0 ? 1 : 0); ++side) {
      const Vec2 way = direction_of(std::numbers::pi * side / kSidesOfAnEnd);
      points.push_back((way * radius + Vec2{0, reach}) * end);
    }
  }
  return points;
}

Outline line_of(std::vector<Vec2> points, const Transform& transform) {
  std::ranges::transform(points, points.begin(), transform);
  return {Outline::Form::line, std::move(points)};
}

void add_half_plane(const Section& shape, const Transform& transform, Shapes& shapes) {
  const Vec2 normal = shape["normal"].pair({0, -1});
  const Vec2 along = transform.step({-normal.y, normal.x});
  if (const double length = length_of(along); length > 1e-9) {
    const double side = transform.determinant() < 0 ? -1 : 1;
    shapes.half_planes.push_back({transform(normal * shape["distance"].number()),
                                  Vec2{along.y, -along.x} * (side / length)});
  }
}

std::vector<Outline> outlines_of(const Section& shape, const Transform& transform) {
  const std::string_view type = shape.type();
  if (type == "RectangleShape2D") {
    const Vec2 size = shape["size"].pair(shape["extents"].pair({10, 10}) * 2);
    return {polygon_of(outline_of(box_at(size * -0.5, size)).points, transform)};
  }
  if (type == "CircleShape2D" || type == "CapsuleShape2D") {
    const double height = type == "CircleShape2D" ? 0 : shape["height"].number(30);
    return {polygon_of(capsule_points(shape["radius"].number(10), height), transform)};
  }
  if (type == "ConvexPolygonShape2D") {
    return {polygon_of(shape["points"].points(), transform)};
  }
  if (type == "SegmentShape2D") {
    return {line_of({shape["a"].pair(), shape["b"].pair({0, 10})}, transform)};
  }
  if (type == "SeparationRayShape2D") {
    return {line_of({{}, {0, shape["length"].number(20)}}, transform)};
  }
  std::vector<Outline> lines;
  const std::vector<Vec2> ends = shape["segments"].points();
  for (std::size_t at = 0; at + 1 < ends.size(); at += 2) {
    lines.push_back(line_of({ends[at], ends[at + 1]}, transform));
  }
  return lines;
}

Outline drawn_outline(const Node& node) {
  std::vector<Vec2> points = node["polygon"].points();
  if (node["build_mode"].whole() == 0 || points.empty()) {
    return polygon_of(std::move(points), node.transform);
  }
  points.push_back(points.front());
  return line_of(std::move(points), node.transform);
}

}  // namespace

Outline polygon_of(std::vector<Vec2> points, const Transform& transform) {
  std::ranges::transform(points, points.begin(), transform);
  if (points.size() == 4) {
    if (Outline box = outline_of(bounds_of(points));
        std::ranges::is_permutation(points, box.points)) {
      return box;
    }
  }
  return {Outline::Form::polygon, std::move(points)};
}

void add_shape(const Node& node, Project& project, Shapes& shapes) {
  if (node["disabled"].flag()) {
    return;
  }
  std::vector<Outline> outlines;
  if (node.type == "CollisionPolygon2D") {
    outlines.push_back(drawn_outline(node));
  } else if (node.type == "CollisionShape2D") {
    const Section* shape = project.resource(node["shape"], "collision shape");
    if (shape != nullptr && shape->type() == "WorldBoundaryShape2D") {
      add_half_plane(*shape, node.transform, shapes);
    } else if (shape != nullptr) {
      outlines = outlines_of(*shape, node.transform);
    }
  }
  for (Outline& outline : outlines) {
    project.context().points.spend(outline.points.size(), project.where());
    if (outline.points.size() > (outline.form == Outline::Form::line ? 1U : 2U)) {
      shapes.outlines.push_back(std::move(outline));
    }
  }
}

Outline outline_within(const HalfPlane& plane, const Box& within) {
  const std::vector<Vec2> corners = outline_of(within).points;
  std::vector<Vec2> points;
  for (std::size_t at = 0; at < corners.size(); ++at) {
    const Vec2 next = corners[(at + 1) % corners.size()];
    const double from = plane.height_of(corners[at]);
    const double to = plane.height_of(next);
    if (from < 0) {
      points.push_back(corners[at]);
    }
    if ((from < 0) != (to < 0)) {
      const Vec2 crossing = blended(corners[at], next, from / (from - to));
      // Rounding must not tilt a level line.
      points.push_back({plane.normal.y == 0 ? plane.point.x : crossing.x,
                        plane.normal.x == 0 ? plane.point.y : crossing.y});
    }
  }
  return polygon_of(std::move(points), {});
}

}  // namespace hangtime::godot

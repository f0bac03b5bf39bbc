// Converts polygons, lines and boxes into the boxes, one-way edges and ramps of a room.
#pragma once

#include <string_view>
#include <vector>

#include "base/budget.hpp"
#include "base/limits.hpp"
#include "levels/import/description.hpp"
#include "sim/shape.hpp"

namespace hangtime {

class ShapeBuilder {
 public:
  // Geometry far outside `bounds` is clipped. Error messages start with `where`, which must outlive
  // the cutter.
  ShapeBuilder(const Box& bounds, double tile_size, std::string_view where);

  void add(ShapeKind kind, const Box& box);
  void add(std::optional<ShapeKind> given, const Outline& outline);  // adds nothing without a kind

  // Returns the shapes with neighbours merged, sorted by kind and position, and starts afresh.
  std::vector<Shape> finish();

  [[nodiscard]] double tile_size() const { return tile_; }

 private:
  // A non-vertical edge. `from` is its left end, and at() gives its y at any x.
  struct Edge {
    Vec2 from;
    Vec2 to;

    [[nodiscard]] double at(double x) const;
  };

  void add_polygon(ShapeKind kind, const std::vector<Vec2>& points);
  void add_segment(ShapeKind kind, Vec2 from, Vec2 to);
  void add_between(ShapeKind kind, const Edge& top, const Edge& bottom, double left, double right);
  void keep(Shape shape);

  Box reach_;
  double tile_;
  std::string_view where_;
  Budget count_{kMostMapShapes, "collision shapes"};
  Budget cover_{kMostMapCover, "tiles under collision shapes"};
  std::vector<Shape> shapes_;
};

}  // namespace hangtime

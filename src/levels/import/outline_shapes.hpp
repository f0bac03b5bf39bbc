// Turns outlines of any form into the boxes, edges and ramps that a room is made of.
#pragma once

#include <string_view>
#include <vector>

#include "base/budget.hpp"
#include "base/limits.hpp"
#include "levels/import/description.hpp"
#include "sim/shape.hpp"

namespace hangtime {

class ShapeCutter {
 public:
  // What lies far outside `bounds` is cut off. `where` begins a message, and must outlive this.
  ShapeCutter(const Box& bounds, double tile_size, std::string_view where);

  void add(ShapeKind kind, const Box& box);
  void add(std::optional<ShapeKind> given, const Outline& outline);  // none adds nothing

  // With neighbours joined, in an order that owes nothing to the order of adding.
  std::vector<Shape> finish();

 private:
  // A straight edge that is not upright, from its left end.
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

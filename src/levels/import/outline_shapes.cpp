#include "levels/import/outline_shapes.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "levels/import/placement.hpp"

namespace hangtime {
namespace {

// These four lengths are in tiles.
constexpr double kOverhang = 16;    // how far outside the bounds shapes are kept
constexpr double kStair = 0.25;     // the side of a step, where a slope can't be a ramp
constexpr double kLongestRamp = 8;  // longer ramps are split, to keep bounding boxes tight
constexpr double kLineWidth = 0.125;

constexpr double kSteepestRamp = 2.5;  // rise over run; a steeper face is a wall

bool joins_downward(ShapeKind kind) {
  return kind == ShapeKind::ladder || kind == ShapeKind::checkpoint || kind == ShapeKind::goal;
}

auto order_of(const Shape& shape) {
  const Box& box = shape.box;
  return joins_downward(shape.kind)
             ? std::tuple{shape.kind, shape.tilt, box.left, box.right, box.top, box.bottom}
             : std::tuple{shape.kind, shape.tilt, box.top, box.bottom, box.left, box.right};
}

bool join(Shape& into, const Shape& next) {
  const Box& a = into.box;
  const Box& b = next.box;
  const bool in_line = joins_downward(next.kind) ? a.left == b.left && a.right == b.right
                                                 : a.top == b.top && a.bottom == b.bottom;
  if (into.kind != next.kind || into.is_sloped() || next.is_sloped() || !in_line || !touch(a, b)) {
    return into == next;
  }
  into.box = hull(a, b);
  return true;
}

}  // namespace

double ShapeBuilder::Edge::at(double x) const {
  return std::lerp(from.y, to.y, (x - from.x) / (to.x - from.x));
}

ShapeBuilder::ShapeBuilder(const Box& bounds, double tile_size, std::string_view where)
    : reach_(grown(bounds, kOverhang * tile_size)), tile_(tile_size), where_(where) {}

void ShapeBuilder::add(ShapeKind kind, const Box& box) {
  count_.spend(1, where_);
  keep({kind, {box.left, box.top, box.right, kind == ShapeKind::one_way ? box.top : box.bottom}});
}

void ShapeBuilder::add(std::optional<ShapeKind> given, const Outline& outline) {
  const std::vector<Vec2>& points = outline.points;
  count_.spend(given && outline.form == Outline::Form::box ? 0 : points.size(), where_);
  if (!given) {
    return;
  }
  const ShapeKind kind = *given;
  const Box box = bounds_of(points);
  const Vec2 size = size_of(box);
  if (kind > ShapeKind::hazard) {
    const Vec2 missing{size.x < kStair * tile_ ? tile_ / 2 : 0,
                       size.y < kStair * tile_ ? tile_ : 0};
    add(kind, Box{box.left - missing.x, box.top - missing.y, box.right + missing.x, box.bottom});
  } else if (size.x == 0 || size.y == 0) {
    add_segment(kind, {box.left, box.top}, {box.right, box.bottom});
  } else if (outline.form == Outline::Form::box) {
    add(kind, box);
  } else if (outline.form == Outline::Form::polygon) {
    add_polygon(kind, points);
  } else {
    for (std::size_t at = 1; at < points.size(); ++at) {
      add_segment(kind, points[at - 1], points[at]);
    }
  }
}

// Splits a polygon into trapezoids with a left-to-right sweep. Between two vertices, the edges that
// cross the strip pair up from the top, and each pair bounds one trapezoid.
void ShapeBuilder::add_polygon(ShapeKind kind, const std::vector<Vec2>& points) {
  std::vector<Edge> edges;
  std::vector<double> stops;
  for (std::size_t at = 0; at < points.size(); ++at) {
    const Vec2 a = points[at];
    const Vec2 b = points[(at + 1) % points.size()];
    stops.push_back(a.x);
    if (a.x != b.x) {
      edges.push_back(a.x < b.x ? Edge{a, b} : Edge{b, a});
    }
  }
  std::sort(stops.begin(), stops.end());
  stops.erase(std::unique(stops.begin(), stops.end()), stops.end());
  std::stable_sort(edges.begin(), edges.end(),
                   [](const Edge& a, const Edge& b) { return a.from.x < b.from.x; });
  std::vector<Edge> crossing;
  auto next = edges.begin();
  for (std::size_t stop = 1; stop < stops.size(); ++stop) {
    const double left = stops[stop - 1];
    const double middle = (left + stops[stop]) / 2;
    std::erase_if(crossing, [&](const Edge& edge) { return edge.to.x <= left; });
    for (; next != edges.end() && next->from.x <= left; ++next) {
      crossing.push_back(*next);
    }
    count_.spend(crossing.size(), where_);
    std::stable_sort(crossing.begin(), crossing.end(),
                     [&](const Edge& a, const Edge& b) { return a.at(middle) < b.at(middle); });
    for (std::size_t top = 0; top + 1 < crossing.size(); top += 2) {
      add_between(kind, crossing[top], crossing[top + 1], left, stops[stop]);
    }
  }
}

// A line has no area, so it is thickened slightly: downward, or to both sides if it is steep.
void ShapeBuilder::add_segment(ShapeKind kind, Vec2 from, Vec2 to) {
  if (from.x > to.x) {
    std::swap(from, to);
  }
  const double width = kLineWidth * tile_;
  if (std::abs(to.y - from.y) < kSteepestRamp * (to.x - from.x)) {
    add_between(kind, {from, to}, {from + Vec2{0, width}, to + Vec2{0, width}}, from.x, to.x);
  } else if (kind != ShapeKind::one_way && from != to) {
    const Vec2 half{width / 2, 0};
    add_polygon(kind, {from - half, from + half, to + half, to - half});
  }
}

// Adds the trapezoid between two edges. A top or underside that is no steeper than a ramp stays
// exact, while steep faces and hazards are approximated by stair steps.
void ShapeBuilder::add_between(ShapeKind kind, const Edge& top, const Edge& bottom, double left,
                               double right) {
  left = std::max(left, reach_.left);
  right = std::min(right, reach_.right);
  const double width = right - left;
  const double rise = std::abs(top.at(right) - top.at(left));
  const bool is_walked = kind != ShapeKind::hazard && rise <= kSteepestRamp * width;
  if (width <= kTouch || (kind == ShapeKind::one_way && !is_walked)) {
    return;
  }
  const double sag = kind == ShapeKind::one_way ? 0 : std::abs(bottom.at(right) - bottom.at(left));
  const bool is_smooth = is_walked && sag <= kSteepestRamp * width;
  const double stairs =
      is_smooth ? 0 : std::min(std::max(sag, is_walked ? 0 : rise), width) / (kStair * tile_);
  const double count =
      std::ceil(std::max({stairs, rise + sag > 0 ? width / (kLongestRamp * tile_) : 0, 1.0}));
  count_.spend(static_cast<std::size_t>(count), where_);
  for (int step = 0; step < static_cast<int>(count); ++step) {
    const double from = std::lerp(left, right, step / count);
    const double to = std::lerp(left, right, (step + 1) / count);
    const double drop = top.at(to) - top.at(from);
    const double tilt = std::abs(drop) > kRampTouch ? drop : 0;
    const double high = std::min(top.at(from), top.at(to));
    const double floor = bottom.at((from + to) / 2);
    if (kind == ShapeKind::hazard) {
      keep({kind, {from, top.at((from + to) / 2), to, floor}});
    } else if (is_smooth && sag > kRampTouch) {
      keep({kind,
            {from, high, to, std::max(bottom.at(from), bottom.at(to))},
            tilt,
            bottom.at(to) - bottom.at(from)});
    } else if (is_walked) {
      const double low = std::max(top.at(from), top.at(to));
      keep({kind, {from, high, to, kind == ShapeKind::one_way ? low : std::max(low, floor)}, tilt});
    } else {
      keep({kind, {from, high, to, floor}});
    }
  }
}

void ShapeBuilder::keep(Shape shape) {
  Box& box = shape.box;
  const bool is_flat = box.bottom <= box.top && shape.kind != ShapeKind::one_way;
  if (is_flat || box.right <= box.left || !touch(box, reach_)) {
    return;
  }
  if (shape.is_ramp() && shape.under_tilt == 0) {
    box.bottom = std::min(box.bottom, std::max(reach_.bottom, box.top + std::abs(shape.tilt)));
  } else if (!shape.is_sloped()) {
    box = {std::max(box.left, reach_.left), std::max(box.top, reach_.top),
           std::min(box.right, reach_.right), std::min(box.bottom, reach_.bottom)};
  }
  const Vec2 tiles = size_of(box) * (1 / tile_);
  cover_.spend(static_cast<std::size_t>(std::max(tiles.x, 1.0) * std::max(tiles.y, 1.0)), where_);
  if (shapes_.empty() || !join(shapes_.back(), shape)) {
    shapes_.push_back(shape);
  }
}

std::vector<Shape> ShapeBuilder::finish() {
  std::sort(shapes_.begin(), shapes_.end(),
            [](const Shape& a, const Shape& b) { return order_of(a) < order_of(b); });
  std::vector<Shape> joined;
  for (const Shape& shape : shapes_) {
    if (joined.empty() || !join(joined.back(), shape)) {
      joined.push_back(shape);
    }
  }
  shapes_ = {};
  return joined;
}

}  // namespace hangtime

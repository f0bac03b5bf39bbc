// Points and boxes, in pixels. The origin is top-left and +y is down.
#pragma once

namespace hangtime {

// Edges closer than this many pixels touch. It absorbs rounding, so a body set flush against a
// wall never counts as inside it, and a jump that comes back to its exact height lands.
constexpr double kTouch = 1e-7;

// A margin for look-ups, in px: far more than rounding and tolerances add up to.
constexpr double kSlack = 0.01;

struct Vec2 {
  double x = 0;
  double y = 0;

  bool operator==(const Vec2&) const = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
  return {a.x + b.x, a.y + b.y};
}

constexpr Vec2 operator-(Vec2 a, Vec2 b) {
  return {a.x - b.x, a.y - b.y};
}

constexpr Vec2 operator*(Vec2 vector, double factor) {
  return {vector.x * factor, vector.y * factor};
}

// `share` runs from 0 at `from` to 1 at `to`.
constexpr Vec2 blended(Vec2 from, Vec2 to, double share) {
  return from + (to - from) * share;
}

struct Box {
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;

  bool operator==(const Box&) const = default;
};

constexpr Box box_at(Vec2 top_left, Vec2 size) {
  return {top_left.x, top_left.y, top_left.x + size.x, top_left.y + size.y};
}

constexpr Vec2 size_of(const Box& box) {
  return {box.right - box.left, box.bottom - box.top};
}

// Whether `edge` is greater than `limit` by more than the tolerance kTouch.
constexpr bool past(double edge, double limit) {
  return edge > limit + kTouch;
}

constexpr bool overlap_x(const Box& a, const Box& b) {
  return past(a.right, b.left) && past(b.right, a.left);
}

constexpr bool overlap_y(const Box& a, const Box& b) {
  return past(a.bottom, b.top) && past(b.bottom, a.top);
}

constexpr bool overlap(const Box& a, const Box& b) {
  return overlap_x(a, b) && overlap_y(a, b);
}

// Whether they overlap or are exactly flush.
constexpr bool touch(const Box& a, const Box& b) {
  return b.left <= a.right && a.left <= b.right && b.top <= a.bottom && a.top <= b.bottom;
}

constexpr bool holds(const Box& outer, const Box& inner) {
  return inner.left >= outer.left && inner.right <= outer.right && inner.top >= outer.top &&
         inner.bottom <= outer.bottom;
}

constexpr Box grown(const Box& box, double margin) {
  return {box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

constexpr Box moved(const Box& box, Vec2 by) {
  return {box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y};
}

// The smallest box that holds both.
constexpr Box hull(const Box& a, const Box& b) {
  return {a.left < b.left ? a.left : b.left, a.top < b.top ? a.top : b.top,
          a.right > b.right ? a.right : b.right, a.bottom > b.bottom ? a.bottom : b.bottom};
}

// The boxes must touch.
constexpr Box shared_part(const Box& a, const Box& b) {
  return {a.left > b.left ? a.left : b.left, a.top > b.top ? a.top : b.top,
          a.right < b.right ? a.right : b.right, a.bottom < b.bottom ? a.bottom : b.bottom};
}

// The middle of the bottom edge.
constexpr Vec2 feet_of(const Box& box) {
  return {(box.left + box.right) / 2, box.bottom};
}

constexpr Vec2 centre_of(const Box& box) {
  return {(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

struct Body {
  Vec2 feet;  // the middle of the bottom edge
  Vec2 size;

  [[nodiscard]] constexpr Box box() const {
    return {feet.x - size.x / 2, feet.y - size.y, feet.x + size.x / 2, feet.y};
  }

  bool operator==(const Body&) const = default;
};

}  // namespace hangtime

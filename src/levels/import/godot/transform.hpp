// Godot's Transform2D: where a node's own coordinates are in the level.
#pragma once

#include <cmath>

#include "levels/import/description.hpp"

namespace hangtime::godot {

struct Transform {
  Vec2 x{1, 0};  // where the two unit steps lead
  Vec2 y{0, 1};
  Vec2 origin{};

  [[nodiscard]] Vec2 step(Vec2 by) const { return x * by.x + y * by.y; }
  [[nodiscard]] Vec2 operator()(Vec2 point) const { return origin + step(point); }

  [[nodiscard]] double determinant() const { return x.x * y.y - x.y * y.x; }

  // A transform that flattens everything has no inverse, and gives the identity.
  [[nodiscard]] Transform inverse() const {
    const double area = determinant();
    if (std::abs(area) < 1e-12) {
      return {};
    }
    const Transform back{Vec2{y.y, -x.y} * (1 / area), Vec2{-y.x, x.x} * (1 / area)};
    return {back.x, back.y, back.step(origin) * -1};
  }

  [[nodiscard]] Transform operator*(const Transform& inner) const {
    return {step(inner.x), step(inner.y), (*this)(inner.origin)};
  }
};

inline Vec2 times(Vec2 a, Vec2 b) {
  return {a.x * b.x, a.y * b.y};
}

inline Transform scaling(Vec2 by) {
  return {{by.x, 0}, {0, by.y}};
}

// The diagonal flip comes first, as it does for a Cell.
inline Transform mirroring(Flips flips) {
  return scaling({flips.across ? -1.0 : 1.0, flips.down ? -1.0 : 1.0}) *
         (flips.diagonal ? Transform{{0, 1}, {1, 0}} : Transform{});
}

inline Transform translation(Vec2 by) {
  return {.origin = by};
}

inline double length_of(Vec2 way) {
  return std::sqrt(way.x * way.x + way.y * way.y);
}

// Godot saves a quarter turn as 1.5708, which must still leave a box's sides upright.
inline Vec2 direction_of(double radians) {
  const Vec2 way{std::cos(radians), std::sin(radians)};
  return std::abs(way.x * way.y) < 1e-4 ? Vec2{std::round(way.x), std::round(way.y)} : way;
}

inline Transform transform_of(Vec2 position, double radians, Vec2 scale, double skew) {
  const Vec2 down = direction_of(radians + skew);
  return {direction_of(radians) * scale.x, Vec2{-down.y, down.x} * scale.y, position};
}

}  // namespace hangtime::godot

// Rooms made straight from shapes, for tests that need exact places.
#pragma once

#include <algorithm>

#include "support/scenes.hpp"

namespace hangtime {

inline Room room_of_shapes(Vec2 spawn, const std::vector<Shape>& shapes,
                           std::vector<Mover> movers = {}, std::vector<Mover> creatures = {}) {
  return make_room({0, 0, 640, 400}, 16, spawn, shapes, std::move(movers), std::move(creatures));
}

inline Trace play_room(const Room& room, std::string_view script, const Movement& movement = {}) {
  return play_script(room, parse_script(script, "script"), movement);
}

inline double least_y_of(const Trace& trace) {
  return std::ranges::min(trace, {}, [](const World& w) { return w.body.feet.y; }).body.feet.y;
}

constexpr Shape kLongFloor{ShapeKind::solid, {0, 200, 640, 216}};
constexpr Shape kTallWall{ShapeKind::solid, {106, -400, 122, 200}};  // flush with a body at 100

}  // namespace hangtime

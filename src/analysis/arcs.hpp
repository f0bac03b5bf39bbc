// The jumps that could be made from where the body stands, flown in the real room.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "sim/world.hpp"

namespace hangtime {

// Where the feet go, step by step.
struct Track {
  enum class End : std::uint8_t { open, landed, thrown, died };

  std::vector<Vec2> points;  // the start, then one for each step that it lives through
  End end = End::open;
};

struct Arc : Track {
  std::size_t apex = 0;  // of the first of its highest points, which is also the steps to it

  [[nodiscard]] double height() const { return points.front().y - points[apex].y; }
};

constexpr int kMostArcSteps = 5 * kStepsPerSecond;

// The direction that the body faces is held throughout. A tap lasts one step.
struct ArcKind {
  bool held = true;
  bool running = true;  // from top speed, or else from rest
};

// `footing` has the body on a floor or a ladder, and
Arc arc_from(const World& footing, const Room& room, const Physics& physics, ArcKind kind);

}  // namespace hangtime

// Predicts the arcs of the jumps that could be made from where the body stands, by simulating them
// in the real room.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "sim/world.hpp"

namespace hangtime {

// Where the feet go, step by step.
struct Track {
  enum class End : std::uint8_t { open, landed, thrown, died };

  std::vector<Vec2> points;  // the start, then one for each step that the body survives
  End end = End::open;
};

struct Arc : Track {
  std::size_t apex = 0;  // index of the first highest point, and so the steps to reach it

  [[nodiscard]] double height() const { return points.front().y - points[apex].y; }
  void extend(Vec2 feet, End ending);  // adds a step
};

// Returns how the step that made `world` ended a flight, or End::open if it did not.
Track::End end_of(const World& world);

constexpr int kMostArcSteps = 5 * kStepsPerSecond;

// Which jump to predict. Jump is tapped for one step, or held for as long as that starts no glide.
// The direction that the body faces is always held.
struct ArcKind {
  bool held = true;
  bool running = true;  // from top speed, or else from rest
};

// In `footing`, the body must be on a floor, a ladder or a ledge.
Arc arc_from(const World& footing, const Room& room, const Physics& physics, ArcKind kind);

enum class AirMove : std::uint8_t { air_jump, dash, wall_jump, glide, sprint };

// Follows a held, running jump until the move is made: at the jump's top, or for a wall jump at the
// first wall after that. The arc starts there. It is empty if the move is off or gets no chance.
// A glide's arc starts where the glide does, and a sprint's is the whole jump.
std::optional<Arc> arc_of_move(const World& footing, const Room& room, const Physics& physics,
                               AirMove move);

}  // namespace hangtime

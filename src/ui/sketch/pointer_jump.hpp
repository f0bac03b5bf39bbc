// The jump that the pointer carries: its arcs, the tiles that it reaches, and a climb by wall
// jumps.
#pragma once

#include <memory>
#include <optional>

#include "analysis/jump_reach.hpp"
#include "ui/overlays/hud.hpp"
#include "ui/widgets/control_index.hpp"
#include "workbench/state.hpp"

namespace hangtime {

class PointerJump {
 public:
  PointerJump(const WorkbenchState& state, ControlIndex& controls)
      : state_(state), controls_(controls) {}

  // Draws the jump from the floor under `point`, which is in the room's pixels. Returns the feet of
  // the take-off, or nothing if there is no floor. `facing` is −1 or 1.
  std::optional<Vec2> draw(Hud& hud, Vec2 point, int facing);

 private:
  // All that the flights depend on. They are flown again only when it changes.
  struct Question {
    std::shared_ptr<const Level> level;
    Movement movement;
    std::optional<Movement> other;
    World footing;
    bool standing_arcs = false;
    bool move_arcs = false;

    bool operator==(const Question&) const = default;
  };

  void fly(const Physics& physics);
  void draw_reach(const Hud& hud) const;

  const WorkbenchState& state_;
  ControlIndex& controls_;
  Question question_;
  JumpArcs arcs_;
  JumpReach reach_;
  std::optional<Climb> climb_;
};

// Turns the pointer's movement into the way that its jump faces.
class PointerFacing {
 public:
  // Call this once a frame while the jump follows the pointer.
  void follow(float pointer_x);
  [[nodiscard]] int facing() const { return facing_; }

 private:
  std::optional<float> furthest_;  // that the pointer has gone the way that it faces
  int facing_ = 1;
};

}  // namespace hangtime

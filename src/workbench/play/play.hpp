// A level being played: the history of recent steps, with the camera, animation and effects that go
// with them.
#pragma once

#include <deque>
#include <memory>
#include <optional>

#include "analysis/history.hpp"
#include "levels/level.hpp"
#include "workbench/look/animation.hpp"
#include "workbench/look/camera.hpp"
#include "workbench/look/juice.hpp"
#include "workbench/play/aids.hpp"

namespace hangtime {

// A second body, such as the A/B ghost, which gets the player's inputs but the other tuning.
struct Ghost {
  World world;
  Animation animation;
};

// What to draw on one display frame, interpolated between two steps.
struct Snapshot {
  View view;
  Body body;
  double seconds = 0;  // time played so far
  double blend = 0;    // as given to Play::snapshot
  std::optional<Ghost> ghost{};
  std::optional<Ghost> route_ghost{};
  bool shows_player = true;  // false while the camera follows the route ghost
};

class Play {
 public:
  static constexpr std::size_t kMostSteps = std::size_t{5} * 60 * kStepsPerSecond;

  Play(Level level, const Tuning& tuning, const std::optional<Rest>& start = {});
  Play(std::shared_ptr<const Level> level, const Tuning& tuning,
       const std::optional<Rest>& start = {});

  // Runs one step from the cursor, and discards any history after the cursor. If `rival` is not
  // null, the ghost takes a step with that tuning.
  void step(const Tuning& tuning, const Input& input, const Tuning* rival = nullptr);

  // Moves the cursor to `index` in the history. The accessors below describe the step at the
  // cursor.
  void seek(std::size_t index);
  [[nodiscard]] const History& history() const { return history_; }
  [[nodiscard]] std::size_t cursor() const { return cursor_; }
  [[nodiscard]] const PastStep& present() const { return history_[cursor_]; }

  // `blend` interpolates from the previous step (0) to the current step (1). The zoom is chosen for
  // `view_size`, and the view then leaves out the bottom `covered` pixels, which the strips hide.
  [[nodiscard]] Snapshot snapshot(double blend, Vec2i view_size, int covered = 0) const;

  // Where a platform or a creature is drawn, with `blend` as above.
  [[nodiscard]] Box box_of(const Mover& mover, double blend) const;

  [[nodiscard]] const Level& level() const { return *level_; }
  [[nodiscard]] const std::shared_ptr<const Level>& shared_level() const { return level_; }
  [[nodiscard]] const World& world() const { return present().world; }
  [[nodiscard]] const World& previous_world() const { return history_[previous()].world; }
  [[nodiscard]] const Animation& animation() const { return looks_[cursor_].animation; }
  [[nodiscard]] const Ghost* ghost() const { return looks_[cursor_].ghost.get(); }
  [[nodiscard]] const Juice& juice() const { return juice_; }
  [[nodiscard]] const Aids& aids() const { return aids_; }

 private:
  struct Look {
    Camera camera;
    Animation animation{};
    std::shared_ptr<const Ghost> ghost{};
    int idle_steps = 0;  // consecutive idle steps, ending at this step
  };

  [[nodiscard]] std::size_t previous() const;
  [[nodiscard]] std::shared_ptr<const StepParams> params_for(const Tuning& tuning) const;
  [[nodiscard]] Ghost ghost_after(const PastStep& next, const Tuning& rival) const;

  std::shared_ptr<const Level> level_;
  History history_;
  std::deque<Look> looks_;  // one for each step of the history
  std::size_t cursor_ = 0;
  Juice juice_;
  Aids aids_;
};

}  // namespace hangtime

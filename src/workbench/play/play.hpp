// A level being played: its recent steps, and the presentation that follows them.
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

// A second body, given the same inputs under other numbers.
struct Ghost {
  World world;
  Animation animation;
};

// What one display frame shows.
struct Snapshot {
  View view;
  Body body;
  double seconds = 0;  // of play so far
  double blend = 0;    // as given to Play::snapshot
  std::optional<Ghost> ghost{};
  std::optional<Ghost> route_ghost{};
  bool shows_player = true;  // not while the view follows the route's ghost
};

class Play {
 public:
  static constexpr std::size_t kMostSteps = std::size_t{5} * 60 * kStepsPerSecond;

  Play(Level level, const Tuning& tuning, const std::optional<Rest>& start = {});
  Play(std::shared_ptr<const Level> level, const Tuning& tuning,
       const std::optional<Rest>& start = {});

  // Goes on from the cursor, in place of any steps after it. A `rival` drives the ghost.
  void step(const Tuning& tuning, const Input& input, const Tuning* rival = nullptr);

  // `index` is a place in the history. All that follows is as of the cursor.
  void seek(std::size_t index);
  [[nodiscard]] const History& history() const { return history_; }
  [[nodiscard]] std::size_t cursor() const { return cursor_; }
  [[nodiscard]] const PastStep& present() const { return history_[cursor_]; }

  // `blend` runs from the step before last (0) to the last (1). The zoom is chosen for `view_size`,
  // of which the lowest `covered` pixels are then left out.
  [[nodiscard]] Snapshot snapshot(double blend, Vec2i view_size, int covered = 0) const;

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
    int idle_steps = 0;  // in a row, up to this one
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

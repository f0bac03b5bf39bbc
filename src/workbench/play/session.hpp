// The course, and how time runs through it: paused, slowed, scrubbed, or driven by a replay.
#pragma once

#include <memory>
#include <optional>

#include "formats/replay.hpp"
#include "workbench/play/course.hpp"

namespace hangtime {

class Session {
 public:
  explicit Session(Course course) : course_(std::move(course)) {}

  [[nodiscard]] const Course& course() const { return course_; }
  [[nodiscard]] const Play& play() const { return course_.play(); }

  // Each ends a pause and a replay.
  void open(Level level, const Tuning& tuning);
  void restart(const Tuning& tuning) { open(play().level(), tuning); }

  // For a level that was edited: a body that has left the spawn stays where it is.
  void reopen(Level level, const Tuning& tuning);

  // The replay gives the inputs and the numbers, until it is left. It pauses at its end.
  void watch(Replay replay, Level level);
  void leave_replay() { reader_.reset(); }
  [[nodiscard]] bool is_watching() const { return reader_.has_value(); }

  // Going on from a replay's end plays it again.
  void set_paused(bool paused);
  [[nodiscard]] bool is_paused() const { return paused_; }

  // Paused, or with the body at rest.
  [[nodiscard]] bool is_still() const { return paused_ || play().world().motor.velocity == Vec2{}; }

  // Pauses. `index` is a place in the history, and is held within it.
  void seek(std::ptrdiff_t index);

  // How many sixtieths of a second a step takes.
  [[nodiscard]] int slowdown() const { return slowdown_; }
  void next_slowdown();

  // Pauses and moves through the history. Past its end, it asks for one new step.
  void move_by(int steps);

  // Called sixty times a second. Says whether a step is due.
  bool tick();
  void step(const Tuning& tuning, const Input& input, const Tuning* rival, Warnings& warnings);

  // For Play::snapshot, from how far the frame lies between two ticks.
  [[nodiscard]] double blend(double between_ticks) const;

 private:
  void step_replay(const Tuning* rival, Warnings& warnings);

  Course course_;
  std::unique_ptr<const Replay> replay_;
  std::optional<ReplayReader> reader_;  // of that, while it is watched
  bool paused_ = false;
  bool step_asked_ = false;
  int slowdown_ = 1;
  int ticks_ = 0;  // since the last step
};

}  // namespace hangtime

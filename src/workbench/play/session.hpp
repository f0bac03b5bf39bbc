// Controls how time runs in the current level: paused, slowed, scrubbed or driven by a replay.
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

  // Both functions also unpause and leave any replay.
  void open(Level level, const Tuning& tuning);
  void restart(const Tuning& tuning) { play_from(chosen_start_, tuning); }
  // Counts the times that another level has taken the place of the one in play.
  [[nodiscard]] std::size_t levels_opened() const { return levels_opened_; }

  // Opens an edited version of the current level. A run in progress keeps the body's position.
  void reopen(Level level, const Tuning& tuning);

  // The same for a sketch. The body is put at `feet`, or at the start. `shift` is the px by which
  // the room's contents have moved, as it grew left or up.
  void open_edited(Level level, const Tuning& tuning, std::optional<Vec2> feet, Vec2 shift);
  // An unsaved room sets no best time.
  void set_unsaved(bool is_unsaved);

  // Starts a run at the free place nearest `feet`, or at the spawn. `clock` places the platforms.
  void play_from(std::optional<Vec2> feet, const Tuning& tuning, std::int64_t clock = 0);
  // The feet of the place that the user chose to play from, in place of the spawn.
  [[nodiscard]] const std::optional<Vec2>& chosen_start() const { return chosen_start_; }

  // Plays a replay, which supplies the inputs and the tuning until leave_replay is called. The
  // session pauses at the replay's end.
  void watch(Replay replay, Level level);
  void leave_replay() { reader_.reset(); }
  [[nodiscard]] bool is_watching() const { return reader_.has_value(); }

  // Pausing just after a death goes back to the step before it, and unpausing there goes on from
  // where play had got to. Unpausing at the end of a replay plays the replay again.
  void set_paused(bool paused);
  [[nodiscard]] bool is_paused() const { return paused_; }

  [[nodiscard]] bool is_paused_at_a_miss() const { return paused_from_.has_value(); }
  // The index of the last step whose input the what-if path replays.
  [[nodiscard]] std::size_t what_if_end() const { return paused_from_.value_or(play().cursor()); }

  // Returns true if the session is paused or the body is at rest.
  [[nodiscard]] bool is_still() const { return paused_ || play().world().motor.velocity == Vec2{}; }

  // Pauses and moves to `index` in the history. The index is clamped to the history.
  void seek(std::ptrdiff_t index);

  // Returns the number of ticks per step: 1 at full speed, and up to 8 in slow motion.
  [[nodiscard]] int slowdown() const { return slowdown_; }
  void next_slowdown();

  // Pauses and moves through the history. Moving past the end while paused requests one new step.
  void move_by(int steps);

  // Call this sixty times a second. Returns true if a step is due.
  bool tick();
  void step(const Tuning& tuning, const Input& input, const Tuning* rival, Warnings& warnings);

  // Converts the frame's position between two ticks (0 to 1) into the `blend` for Play::snapshot.
  [[nodiscard]] double blend(double between_ticks) const;

 private:
  void begin(Level level, const Tuning& tuning, const std::optional<Rest>& start);
  // Moves the chosen start with the room's contents, and returns it unless it is now outside.
  std::optional<Rest> shift_chosen_start(Vec2 shift, const Room& room);
  void step_replay(const Tuning* rival, Warnings& warnings);

  Course course_;
  std::unique_ptr<const Replay> replay_;
  std::optional<ReplayReader> reader_;  // reads `replay_`; set only while watching
  std::optional<Vec2> chosen_start_;
  std::size_t levels_opened_ = 1;
  bool is_unsaved_ = false;
  bool paused_ = false;
  std::optional<std::size_t> paused_from_;  // the cursor before a pause went back to a miss
  bool step_asked_ = false;
  int slowdown_ = 1;
  int ticks_ = 0;  // since the last step
};

}  // namespace hangtime

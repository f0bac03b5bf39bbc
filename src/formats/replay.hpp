// A replay: the level, the numbers and the inputs that give a trace again.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "analysis/history.hpp"
#include "levels/level.hpp"
#include "levels/loading/level_library.hpp"
#include "sim/parameters.hpp"

namespace hangtime {

// Steps that have the same input, and the edits made before the first of them.
struct InputRun {
  std::vector<Edit> edits;
  Input input;
  int frames = 0;

  bool operator==(const InputRun&) const = default;
};

struct Replay {
  std::string level;                        // a built-in one's name, unless there is a file
  fs::path level_file;                      // absolute
  std::optional<MapChoices> level_choices;  // of a Tiled or LDtk level
  std::string level_fingerprint;
  Tuning tuning;
  std::optional<Rest> start;  // else the level's own
  std::vector<InputRun> runs;

  bool operator==(const Replay&) const = default;
};

// Of the whole history if that goes back to the level's start, else from its first moment of rest.
// Throws UserError if there is nothing to keep.
Replay replay_of(const History& history, const Level& level);

// Throws UserError if it is gone.
Level level_of(const Replay& replay, const LevelLibrary& levels);

// Warns if `level` is not the one that it was recorded in. `source` names the replay.
void check_level(const Replay& replay, const Level& level, std::string_view source,
                 Warnings& warnings);

// Where play begins: at `start`, or else at the spawn.
World first_world(const std::optional<Rest>& start, const Room& room, const Physics& physics);

// Hands out a replay's steps in order. The replay must outlive it.
class ReplayReader {
 public:
  explicit ReplayReader(const Replay& replay) : replay_(&replay), tuning_(replay.tuning) {}

  // Moves on to the next step, and says whether there was one.
  bool next();

  // Of that step.
  [[nodiscard]] std::int64_t frame() const { return frame_; }
  [[nodiscard]] const Input& input() const { return input_; }
  [[nodiscard]] const Tuning& tuning() const { return tuning_; }

 private:
  const Replay* replay_;
  Tuning tuning_;
  Input input_;
  std::size_t next_run_ = 0;
  int frames_left_ = 0;
  std::int64_t frame_ = 0;
};

}  // namespace hangtime

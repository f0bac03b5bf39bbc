// A replay holds the level, tuning and inputs needed to reproduce a run exactly. This file builds a
// replay from the play history and steps through it.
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

// Raised by each release that reads some map into another room than the last release did.
constexpr int kImportRules = 2;

// Consecutive steps with the same input, and the tuning edits made just before the first step.
struct InputRun {
  std::vector<Edit> edits;
  Input input;
  int frames = 0;

  bool operator==(const InputRun&) const = default;
};

struct Replay {
  std::string level;                        // a built-in level's name, or empty
  fs::path level_file;                      // absolute
  std::string level_text;                   // a text room that has no file, whole
  std::optional<MapChoices> level_choices;  // of an imported level
  int level_rules = 1;                      // the kImportRules that it was read by
  std::string level_fingerprint;
  Tuning tuning;
  std::optional<Rest> start;  // empty to start at the level's spawn
  std::vector<InputRun> runs;

  bool operator==(const Replay&) const = default;
};

// Builds a replay of the whole history if that reaches back to the level's start, and otherwise
// from the first usable moment of rest. Throws UserError if there is nothing to replay.
Replay replay_of(const History& history, const Level& level);

// Opens the replay's level. Throws UserError if the level is missing or can't be read.
Level level_of(const Replay& replay, const LevelLibrary& levels);

// Warns if `level` differs from the level that the replay was recorded in. `source` names the
// replay in the warning.
void check_level(const Replay& replay, const Level& level, std::string_view source,
                 Warnings& warnings);

// Returns the world before the first step, with the player at `start` or else at the spawn.
World first_world(const std::optional<Rest>& start, const Room& room, const Physics& physics);

// Iterates over a replay's steps. The replay must outlive the reader.
class ReplayReader {
 public:
  explicit ReplayReader(const Replay& replay) : replay_(&replay), tuning_(replay.tuning) {}

  // Advances to the next step. Returns false at the end of the replay.
  bool next();

  // These describe the current step. Frames count from 1.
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

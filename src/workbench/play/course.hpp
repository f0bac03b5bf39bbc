// Times the runs through a level, and records the best time for each tuning.
#pragma once

#include <optional>
#include <string>

#include "formats/records.hpp"
#include "workbench/play/play.hpp"

namespace hangtime {

// The result of a run that reached the goal.
struct Finish {
  bool counted = false;  // the run began at the spawn, and was not retuned, assisted or practice
  std::optional<Record> best_before;
};

class Course {
 public:
  Course(Level level, const Tuning& tuning, Records records, const std::optional<Rest>& start = {});

  void open(Level level, const Tuning& tuning, const std::optional<Rest>& start = {});

  // A failure to save a best time becomes a warning.
  void step(const Tuning& tuning, const Input& input, Warnings& warnings,
            const Tuning* rival = nullptr);
  void seek(std::size_t index);
  void look_at(std::size_t index) { play_.seek(index); }  // for a seek that will be taken back

  // Records that the run was slowed, rewound or replayed, so that it sets no best time.
  void set_assisted() { assisted_ = true; }
  [[nodiscard]] bool is_assisted() const { return assisted_; }

  // No run sets a best time while this is on.
  void set_practice(bool is_practice) { is_practice_ = is_practice; }

  [[nodiscard]] const Play& play() const { return play_; }
  [[nodiscard]] const std::string& room_fingerprint() const { return room_fingerprint_; }
  [[nodiscard]] const Records& records() const { return records_; }
  [[nodiscard]] const std::optional<Finish>& finish() const { return finish_; }

  // Returns true if the movement parameters changed during this run. Such a run sets no best time.
  [[nodiscard]] bool is_retuned() const { return retuned_; }

  // Returns this room's best time with the tuning that the last step used.
  [[nodiscard]] std::optional<Record> best() const { return best_in(room_fingerprint_); }
  [[nodiscard]] std::optional<Record> best_in(const std::string& room_fingerprint) const {
    return records_.best(room_fingerprint, tuning_fingerprint_);
  }

 private:
  void note_tuning(const Tuning& tuning);

  Play play_;
  Records records_;
  Tuning tuning_;
  std::string room_fingerprint_;
  std::string tuning_fingerprint_;
  bool retuned_ = false;
  bool assisted_;
  bool is_displaced_;  // the body was put in the room, and has not been back to the spawn
  bool is_practice_ = false;
  std::optional<Finish> finish_;
};

}  // namespace hangtime

// Stores the player's best times. Times under different tunings can't be compared, so each record
// belongs to one room and one tuning.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "base/error.hpp"
#include "base/files.hpp"
#include "sim/room.hpp"
#include "sim/tuning.hpp"

namespace hangtime {

struct Record {
  std::int64_t steps = 0;   // of the fastest run
  std::size_t berries = 0;  // of the run that collected the most

  bool operator==(const Record&) const = default;
};

// Hashes that identify a room or a tuning by how it plays. They leave out cosmetic data and keys at
// their defaults, so they stay the same when a later version adds keys.
std::string fingerprint(const Room& room);
std::string fingerprint(const Tuning& tuning);

class Records {
 public:
  using ByTuning = std::map<std::string, Record>;
  using ByRoom = std::map<std::string, ByTuning>;

  // Loads the records, with a warning if the file is damaged. With an empty path, records are kept
  // in memory only.
  Records(fs::path path, Warnings& warnings);

  // Rooms and tunings are named by their fingerprints.
  [[nodiscard]] std::optional<Record> best(const std::string& room,
                                           const std::string& tuning) const;
  [[nodiscard]] std::optional<Record> best_with_any_tuning(const std::string& room) const;

  // Records a run and saves the file, merging in what other copies of Hangtime have saved. Throws
  // UserError if the write fails.
  void add(const std::string& room, const std::string& tuning, const Record& run,
           Warnings& warnings);

 private:
  void merge_file(Warnings& warnings);

  fs::path path_;
  ByRoom best_;
};

}  // namespace hangtime

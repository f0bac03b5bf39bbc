// Best times. A time means nothing under other numbers, so each belongs to one room and one tuning.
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
  std::size_t berries = 0;  // of the run that picked most

  bool operator==(const Record&) const = default;
};

// These stay the same in later versions: they leave out keys at their defaults, and all that only
// changes the look.
std::string fingerprint(const Room& room);
std::string fingerprint(const Tuning& tuning);

class Records {
 public:
  using ByTuning = std::map<std::string, Record>;
  using ByRoom = std::map<std::string, ByTuning>;

  // With an empty path they last until the program ends. A damaged file gets a warning.
  Records(fs::path path, Warnings& warnings);

  // Rooms and tunings are named by their fingerprints.
  [[nodiscard]] std::optional<Record> best(const std::string& room,
                                           const std::string& tuning) const;
  [[nodiscard]] std::optional<Record> best_with_any_tuning(const std::string& room) const;

  // Also takes in what another window has saved since. Throws UserError if it can't write.
  void add(const std::string& room, const std::string& tuning, const Record& run,
           Warnings& warnings);

 private:
  void merge_file(Warnings& warnings);

  fs::path path_;
  ByRoom best_;
};

}  // namespace hangtime

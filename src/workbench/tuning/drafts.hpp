// Unexported changes, kept in the user's preferences folder so that they outlive a quit or crash.
//
// Each line of edits has a file of its own, whose name ends in the id of the run that wrote it.
// That run holds the lock "ID.lock", and no other is offered its drafts until it has ended.
#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "formats/tuning_file.hpp"

namespace hangtime {

class Drafts {
 public:
  // Finds what ended runs left in `folder`, which need not exist yet. Empty means none.
  explicit Drafts(fs::path folder);

  // The drafts of the edits in progress: `line` is 0 or 1.
  void keep(std::size_t line, const TuningFile& file);
  void drop(std::size_t line);
  void set_aside(std::size_t line);

  // If a draft that this run set aside holds just this file, its edits are in progress again.
  void take_back(std::size_t line, const TuningFile& file);

  // Drafts that can be restored, newest last.
  [[nodiscard]] const std::vector<fs::path>& waiting() const { return waiting_; }
  void discard(const fs::path& draft);

  // Takes in the drafts of runs that have ended since, and lets go of those that another has taken.
  void look_again();

 private:
  class Owner;

  [[nodiscard]] bool is_own(const fs::path& draft) const;

  fs::path folder_;
  std::shared_ptr<const Owner> owner_;  // null while this run has no draft
  std::array<fs::path, 2> current_;
  std::vector<fs::path> waiting_;
};

// When a draft's edits began, in local time: "2026-03-14 09:26".
std::string draft_date(const fs::path& draft);

}  // namespace hangtime

// Drafts are unsaved changes to a tuning or a sketch, kept in the preferences folder so that they
// survive a quit or a crash.
//
// Each draft is a file whose name ends in the id of the run that wrote it. That run holds the lock
// "ID.lock", and other runs are not offered its drafts until it has ended.
#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"

namespace hangtime {

class Drafts {
 public:
  // Finds the drafts that finished runs left in `folder`, which need not exist yet. With an empty
  // path, no drafts can be kept.
  explicit Drafts(fs::path folder, std::string ending = ".json");

  // These act on the draft in progress for one A/B side, 0 or 1. keep() writes the draft, drop()
  // deletes it, and set_aside() moves it to the waiting list.
  void keep(std::size_t side, std::string_view text);
  void drop(std::size_t side);
  void set_aside(std::size_t side);

  // If this run set aside a draft whose contents equal `text`, that draft becomes the side's draft
  // in progress again.
  void take_back(std::size_t side, std::string_view text);

  // Drafts that can be restored, newest last.
  [[nodiscard]] const std::vector<fs::path>& waiting() const { return waiting_; }
  void discard(const fs::path& draft);
  void discard_copy_of(std::string_view text);  // a waiting draft with just these contents

  // Adds the drafts of runs that have ended since the last call, and forgets drafts that another
  // window has restored or discarded.
  void look_again();

 private:
  class Owner;

  [[nodiscard]] bool is_own(const fs::path& draft) const;

  fs::path folder_;
  std::string ending_;                  // of its files' names
  std::shared_ptr<const Owner> owner_;  // null while this run has no draft
  std::array<fs::path, 2> current_;
  std::vector<fs::path> waiting_;
};

// When a draft's edits began, in local time: "2026-03-14 09:26".
std::string draft_date(const fs::path& draft);

}  // namespace hangtime

// A lock that running copies of Hangtime respect. The system lets go of it when its holder ends,
// even by a crash, so it is never stale.
//
// It is taken on an empty file of its own, which is never read, renamed or removed while it is
// held. That is what Windows asks of LockFileEx, which can stand in for flock with no other change.
#pragma once

#include <chrono>

#include "base/files.hpp"

namespace hangtime {

class FileLock {
 public:
  // Creates the file if need be, and waits for its holder. Throws UserError if that takes longer
  // than `patience`. On a file system without locks it goes ahead unlocked.
  explicit FileLock(const fs::path& path,
                    std::chrono::milliseconds patience = std::chrono::seconds(10));

  // By this program or another. It neither waits nor creates the file.
  static bool is_held(const fs::path& path);

 private:
  OpenFile file_;
};

}  // namespace hangtime

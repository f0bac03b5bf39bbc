// An advisory file lock between running copies of Hangtime. The operating system releases the lock
// when its holder exits or crashes, so a lock is never stale.
//
// The lock is taken on a dedicated empty file, which is never read, renamed or removed while
// locked, as Windows requires.
#pragma once

#include <chrono>

#include "base/files.hpp"

namespace hangtime {

class FileLock {
 public:
  // Creates the file if needed and waits for the lock. Throws UserError if the wait exceeds
  // `timeout`. On a file system without locks, the caller goes ahead unlocked.
  explicit FileLock(const fs::path& path,
                    std::chrono::milliseconds timeout = std::chrono::seconds(10));

  // Returns true if any process, including this one, holds the lock. Never waits or creates a file.
  static bool is_held(const fs::path& path);

 private:
  OpenFile file_;
};

}  // namespace hangtime

#include "base/file_lock.hpp"

#include <fmt/format.h>
#include <sys/file.h>

#include <cerrno>
#include <system_error>
#include <thread>

#include "base/error.hpp"

namespace hangtime {
namespace {

constexpr std::chrono::milliseconds kTryLockEvery{2};

// Tries to take the lock without waiting. Returns true only if another holder prevented that.
bool is_kept_from_locking(const OpenFile& file, int kind) {
  return flock(fileno(file.get()), kind | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

}  // namespace

// The "e" keeps a child process, such as one that SDL starts, from inheriting the lock.
FileLock::FileLock(const fs::path& path, std::chrono::milliseconds timeout)
    : file_(std::fopen(path.c_str(), "ae")) {
  if (file_ == nullptr) {
    throw UserError(fmt::format("{}: can't write in this folder: {}", path.parent_path().string(),
                                std::generic_category().message(errno)));
  }
  const auto deadline = std::chrono::steady_clock::now() + timeout;
  while (is_kept_from_locking(file_, LOCK_EX)) {
    if (std::chrono::steady_clock::now() >= deadline) {
      throw UserError(fmt::format("{}: nothing was saved, as another Hangtime keeps this locked",
                                  path.string()));
    }
    std::this_thread::sleep_for(kTryLockEvery);
  }
}

// The probe takes a shared lock, so two simultaneous probes don't mistake each other for the
// holder.
bool FileLock::is_held(const fs::path& path) {
  const OpenFile file(std::fopen(path.c_str(), "re"));
  return file != nullptr && is_kept_from_locking(file, LOCK_SH);
}

}  // namespace hangtime

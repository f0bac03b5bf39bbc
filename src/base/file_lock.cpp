#include "base/file_lock.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <system_error>
#include <thread>

#include "base/error.hpp"
#include "base/os.hpp"

namespace hangtime {
namespace {

constexpr std::chrono::milliseconds kTryLockEvery{2};

}  // namespace

FileLock::FileLock(const fs::path& path, std::chrono::milliseconds timeout)
    : file_(os::open(path, os::Opening::append)) {
  if (file_ == nullptr) {
    throw UserError(fmt::format("{}: can't write in this folder: {}", path.parent_path().string(),
                                std::generic_category().message(errno)));
  }
  const auto deadline = std::chrono::steady_clock::now() + timeout;
  while (os::is_kept_from_locking(file_, os::Lock::exclusive)) {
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
  const OpenFile file = os::open(path, os::Opening::read);
  return file != nullptr && os::is_kept_from_locking(file, os::Lock::shared);
}

}  // namespace hangtime

#include "base/write_guard.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace hangtime {

void WriteGuard::check(const fs::path& path) const {
  const auto holds_path = [&](const fs::path& folder) { return is_inside(path, folder); };
  if (std::ranges::any_of(read_only_, holds_path)) {
    throw UserError(
        path.string() +
        ": Hangtime's shipped presets and assets are never overwritten; choose another folder");
  }
  if (!writable_.empty() && std::ranges::none_of(writable_, holds_path)) {
    throw UserError(path.string() + ": outside the folders that may be written to");
  }
}

}  // namespace hangtime

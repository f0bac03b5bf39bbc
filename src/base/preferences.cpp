#include "base/preferences.hpp"

#include <fmt/format.h>

#include <system_error>

#include "base/limits.hpp"

namespace hangtime {
namespace {

bool is_as_written(const fs::path& path, const Rewriter& rewritten) {
  try {
    const std::string text = read_text(path, kMostJsonBytes);
    return rewritten(text) == text;
  } catch (const UserError&) {
    return false;
  }
}

fs::path keep_a_copy(const fs::path& path) {
  fs::path copy;
  for (int number = 1; copy.empty() || is_file(copy); ++number) {
    copy = path.parent_path() / fmt::format("{}-kept-{}.json", path.stem().string(), number);
  }
  std::error_code error;
  if (!fs::copy_file(path, copy, error)) {
    throw UserError(fmt::format("{}: can't keep a copy of it, so it is left as it is: {}",
                                path.string(), error.message()));
  }
  return copy;
}

}  // namespace

void LockedPreference::save(std::string_view text, const Rewriter& rewritten,
                            Warnings& warnings) const {
  require_within(path_, text, kMostJsonBytes);
  if (is_file(path_) && !is_as_written(path_, rewritten)) {
    warnings.push_back(fmt::format("{} was not as Hangtime writes it. The old one is kept as {}",
                                   path_.filename().string(), keep_a_copy(path_).string()));
  }
  write_atomically(path_, text);
}

}  // namespace hangtime

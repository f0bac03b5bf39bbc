#include "io/file_watch.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include "io/text.hpp"

namespace hangtime {

bool FileWatch::has_settled(const fs::path& path) {
  std::error_code no_time;
  std::error_code no_size;
  const Stamp stamp{path, fs::last_write_time(path, no_time), fs::file_size(path, no_size)};
  if (no_time || no_size) {
    seen_.reset();
    reported_.reset();
    return false;
  }
  return std::exchange(seen_, stamp) == stamp && std::exchange(reported_, stamp) != stamp;
}

bool looks_cut_short(std::string_view whole, std::string_view text) {
  if (whole.starts_with(text)) {
    return !trim(whole.substr(text.size())).empty();
  }
  const auto lines = [](std::string_view of) { return std::ranges::count(trim(of), '\n'); };
  return whole.ends_with('\n') && !text.ends_with('\n') && lines(text) < lines(whole);
}

}  // namespace hangtime

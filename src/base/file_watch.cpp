#include "base/file_watch.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include "base/os.hpp"
#include "base/text.hpp"

namespace hangtime {

FileStamp stamp_of(const fs::path& path) {
  std::error_code no_time;
  std::error_code no_size;
  const FileStamp stamp{path, os::write_time(path, no_time), fs::file_size(path, no_size)};
  return no_time || no_size ? FileStamp{path} : stamp;
}

bool FileWatch::has_settled(const fs::path& path) {
  const FileStamp stamp = stamp_of(path);
  if (!stamp.size) {
    *this = {};
    return false;
  }
  return is_new_and_steady({stamp});
}

bool FileWatch::have_changed(const std::vector<FileStamp>& as_read) {
  std::vector<FileStamp> now;
  now.reserve(as_read.size());
  for (const FileStamp& file : as_read) {
    now.push_back(stamp_of(file.path));
  }
  return is_new_and_steady(now) && now != as_read;
}

bool FileWatch::is_new_and_steady(const std::vector<FileStamp>& now) {
  return std::exchange(seen_, now) == now && std::exchange(reported_, now) != now;
}

bool looks_truncated(std::string_view whole, std::string_view text) {
  if (whole.starts_with(text)) {
    return !trim(whole.substr(text.size())).empty();
  }
  const auto lines = [](std::string_view of) { return std::ranges::count(trim(of), '\n'); };
  return whole.ends_with('\n') && !text.ends_with('\n') && lines(text) < lines(whole);
}

}  // namespace hangtime

// Detects, by polling, that another program has changed a file.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "base/files.hpp"

namespace hangtime {

// A file's modification time and size, which are enough to tell that it has been saved again.
struct FileStamp {
  fs::path path;
  fs::file_time_type written{};
  std::optional<std::uintmax_t> size{};  // empty if the file is missing or not a regular file

  bool operator==(const FileStamp&) const = default;
};

FileStamp stamp_of(const fs::path& path);

class FileWatch {
 public:
  // Call this a few times a second. Returns true once for each version of the file, including the
  // first, when its stamp is the same on two polls in a row. The delay avoids reading a file that
  // is still being written. A missing or non-regular file is never reported.
  bool has_settled(const fs::path& path);

  // Like has_settled, for a set of files that had the stamps `as_read` when they were loaded. That
  // loaded version is not reported. A file that appears or disappears counts as a change.
  bool have_changed(const std::vector<FileStamp>& as_read);

 private:
  bool is_new_and_steady(const std::vector<FileStamp>& now);

  std::vector<FileStamp> seen_;
  std::vector<FileStamp> reported_;
};

// Returns true if `text` looks like a partly written save of the file that last held `whole`. This
// is for formats with no closing delimiter, where a truncated file still parses.
bool looks_truncated(std::string_view whole, std::string_view text);

}  // namespace hangtime

// Notices when another program has changed a file.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "base/files.hpp"

namespace hangtime {

// Enough of a file to tell that it has been saved again.
struct FileStamp {
  fs::path path;
  fs::file_time_type written{};
  std::optional<std::uintmax_t> size{};  // none if it is absent or no regular file

  bool operator==(const FileStamp&) const = default;
};

FileStamp stamp_of(const fs::path& path);

class FileWatch {
 public:
  // Polled a few times a second. It is true once for each state of the file that lasts from one
  // poll to the next, the first included, so a file is not read while it is being written. What is
  // absent or no regular file is never reported.
  bool has_settled(const fs::path& path);

  // The same for files that were read together and then had these stamps. Their first state is not
  // reported, and one that comes or goes is a change.
  bool have_changed(const std::vector<FileStamp>& as_read);

 private:
  bool is_new_and_steady(const std::vector<FileStamp>& now);

  std::vector<FileStamp> seen_;
  std::vector<FileStamp> reported_;
};

// For a format with no closing mark: whether `text` looks like the start of a file like `whole`.
bool looks_cut_short(std::string_view whole, std::string_view text);

}  // namespace hangtime

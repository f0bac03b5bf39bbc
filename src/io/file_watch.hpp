// Notices when another program has changed a file.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "io/files.hpp"

namespace hangtime {

class FileWatch {
 public:
  // Polled a few times a second. It is true once for each state of the file that lasts from one
  // poll to the next, the first included, so a file is not read while it is being written. What is
  // absent or no regular file is never reported.
  bool has_settled(const fs::path& path);

 private:
  struct Stamp {
    fs::path path;
    fs::file_time_type written;
    std::uintmax_t size = 0;

    bool operator==(const Stamp&) const = default;
  };

  std::optional<Stamp> seen_;
  std::optional<Stamp> reported_;
};

// For a format with no closing mark: whether `text` looks like the start of a file like `whole`.
bool looks_cut_short(std::string_view whole, std::string_view text);

}  // namespace hangtime

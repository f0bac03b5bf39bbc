// Reading and writing whole files. Every failure is a UserError that names the file and says why.
#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace hangtime {

namespace fs = std::filesystem;

struct CloseFile {
  void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

// UTF-8 text, without its byte-order mark. Stops reading at `most_bytes`, also on a pipe.
std::string read_text(const fs::path& path, std::size_t most_bytes);

// The error that read_text gives, for text whose limit is known only once it has been read.
void require_within(const fs::path& path, std::string_view text, std::size_t most_bytes);

// The file holds either all of `text` or all that it held before. A link is followed, even to a
// file that is not there yet, and permissions are kept. A device, a pipe or an open stream such as
// /dev/stdout is written to directly, after what it already holds.
void write_atomically(const fs::path& path, std::string_view text);

// Whether there is a file whose contents that would replace.
bool is_replaced_by_a_write(const fs::path& path);

// Throws what write_atomically would, if permissions forbid the write. Its folder may be missing.
void require_writable(const fs::path& path);

// Absolute, with links resolved, a last one that leads to no file included.
fs::path full_path(const fs::path& path);

bool is_inside(const fs::path& path, const fs::path& folder);

// These never throw: what can't be examined counts as absent.
bool is_file(const fs::path& path);  // anything but a folder
bool is_folder(const fs::path& path);
std::vector<fs::path> entries_of(const fs::path& folder);  // sorted by name

}  // namespace hangtime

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

// Reads UTF-8 text and strips any byte-order mark. Throws if there is more than `most_bytes`,
// without reading the rest, so an endless pipe is safe.
std::string read_text(const fs::path& path, std::size_t most_bytes);
// The same, but it keeps the mark, for text that will be written back as it was.
std::string read_exact_text(const fs::path& path, std::size_t most_bytes);
std::string_view without_byte_order_mark(std::string_view text);

// Says what kind of picture a file holds, by its first bytes: "a PNG picture", "an Aseprite
// drawing". The result is empty for any other file, and for a pipe or a file that can't be read.
std::string_view kind_of_picture(const fs::path& path);
constexpr std::string_view kPngPicture = "a PNG picture";
constexpr std::string_view kAsepriteDrawing = "an Aseprite drawing";

// Reads any file, such as a picture. Throws if there is more than `most_bytes`.
std::string read_binary(const fs::path& path, std::size_t most_bytes);

// Throws read_text's "too large" error, for text whose limit is known only after reading it.
void require_within(const fs::path& path, std::string_view text, std::size_t most_bytes);

// Replaces a file so that it holds either all of `text` or all of its old contents. Symbolic links
// are followed, even dangling ones, and permissions are kept. A device, a pipe or an open stream
// such as /dev/stdout is appended to directly.
void write_atomically(const fs::path& path, std::string_view text);

// Returns true if write_atomically would overwrite an existing regular file at `path`.
bool is_replaced_by_a_write(const fs::path& path);

// Throws the error that write_atomically would if permissions forbid the write. The file's folder
// need not exist yet.
void require_writable(const fs::path& path);

// Like printable(), but with / between folders on every system, so that a Windows path needs no
// quotes.
std::string printable_path(const fs::path& path);

// Returns the absolute path with symbolic links resolved, even if the last link is dangling.
fs::path full_path(const fs::path& path);

bool is_inside(const fs::path& path, const fs::path& folder);

// These three never throw: a path that can't be examined counts as missing.
bool is_file(const fs::path& path);  // anything but a folder
bool is_folder(const fs::path& path);
std::vector<fs::path> entries_of(const fs::path& folder);  // sorted by name

}  // namespace hangtime

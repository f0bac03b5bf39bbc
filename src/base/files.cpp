#include "base/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <optional>
#include <random>
#include <system_error>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/os.hpp"
#include "base/text.hpp"

namespace hangtime {
namespace {

constexpr int kMostLinksInARow = 40;  // as Linux allows

void require(bool succeeded) {
  if (!succeeded) {
    throw std::system_error(errno, std::generic_category());
  }
}

OpenFile open_file(const fs::path& path, os::Opening how) {
  OpenFile file = os::open(path, how);
  require(file != nullptr);
  return file;
}

// Stops within a block after `most_bytes`, so the caller can tell that the file is too large.
std::string read_bytes(const fs::path& path, std::size_t most_bytes) {
  const OpenFile file = open_file(path, os::Opening::read);
  std::string bytes;
  std::array<char, 16384> block{};
  while (bytes.size() <= most_bytes && std::feof(file.get()) == 0) {
    bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
    require(std::ferror(file.get()) == 0);
  }
  return bytes;
}

void write_all(const OpenFile& file, std::string_view text) {
  require(std::fwrite(text.data(), 1, text.size(), file.get()) == text.size());
  require(std::fflush(file.get()) == 0);
}

// Follows a symbolic link by one hop. Returns an empty path if `path` is not a link.
fs::path next_in_chain(const fs::path& path) {
  std::error_code no_link;
  const fs::path target = fs::read_symlink(path, no_link);
  return no_link ? fs::path() : path.parent_path() / target;
}

// Returns the descriptor behind a path such as /dev/stdout or /dev/fd/3. Output must go to that
// descriptor, because the path may resolve to a file that the shell opened with >>, and replacing
// that file would lose its contents.
std::optional<int> descriptor_named(fs::path path) {
  for (int links = 0; links < kMostLinksInARow && !path.empty(); ++links) {
    const std::string name = path.filename().string();
    int descriptor = 0;
    if (std::error_code absent;
        fs::equivalent(path.parent_path(), "/dev/fd", absent) && fs::exists(path, absent) &&
        std::from_chars(name.data(), name.data() + name.size(), descriptor).ec == std::errc{}) {
      return descriptor;
    }
    path = next_in_chain(path);
  }
  return std::nullopt;
}

void replace_file(const fs::path& target, std::string_view text) {
  const bool replacing = fs::exists(target);
  // A rename would replace a read-only file without complaint.
  require(!replacing || os::may_write(target));
  const fs::path scratch =
      target.parent_path() / fmt::format(".hangtime-{:08x}.tmp", std::random_device{}());
  OpenFile file = open_file(scratch, os::Opening::create_new);
  try {
    write_all(file, text);
    require(os::flush_to_disk(file));
    file.reset();  // Windows can't rename an open file
    if (replacing) {
      std::error_code unsupported;  // some file systems have no permissions to keep
      fs::permissions(scratch, fs::status(target).permissions(), unsupported);
    }
    os::rename_over(scratch, target);
  } catch (const std::system_error&) {
    std::error_code ignored;
    fs::remove(scratch, ignored);
    throw;
  }
}

// Some of these marks are plain letters, so a text file must not be mistaken for one.
std::string_view kind_of_picture_in(std::string_view bytes) {
  struct Mark {
    std::size_t at;
    std::string_view bytes;
    std::string_view kind;
  };
  constexpr auto kMarks = std::to_array<Mark>({
      {0, "\x89PNG", kPngPicture},
      {0, "\xFF\xD8\xFF", "a JPEG picture"},
      {0, "GIF8", "a GIF picture"},
      {0, "BM", "a BMP picture"},
      {0, "8BPS", "a Photoshop drawing"},
      {0, "gimp xcf", "a GIMP drawing"},
      {8, "WEBP", "a WebP picture"},
      {4, "\xE0\xA5", kAsepriteDrawing},
  });
  for (const Mark& mark : kMarks) {
    if (bytes.size() > mark.at && bytes.substr(mark.at).starts_with(mark.bytes) &&
        (mark.kind == kPngPicture || bytes.find('\0') != std::string_view::npos)) {
      return mark.kind;
    }
  }
  return {};
}

std::string read_or_say_why(const fs::path& path, std::size_t most_bytes) {
  try {
    return read_bytes(path, most_bytes);
  } catch (const std::system_error& error) {
    throw UserError(fmt::format("{}: can't read it: {}", path.string(), error.code().message()));
  }
}

UserError failure_to_write(const fs::path& path, std::error_code why) {
  return UserError{fmt::format("{}: can't write it: {}", path.string(), why.message())};
}

}  // namespace

std::string_view kind_of_picture(const fs::path& path) {
  try {
    return fs::is_regular_file(path) ? kind_of_picture_in(read_bytes(path, 0)) : "";
  } catch (const std::system_error&) {
    return {};
  }
}

std::string read_binary(const fs::path& path, std::size_t most_bytes) {
  std::string bytes = read_or_say_why(path, most_bytes);
  require_within(path, bytes, most_bytes);
  return bytes;
}

std::string read_exact_text(const fs::path& path, std::size_t most_bytes) {
  std::string text = read_or_say_why(path, most_bytes);
  if (const std::string_view kind = kind_of_picture_in(text); !kind.empty()) {
    throw UserError(fmt::format("{}: expected a text file, found {}", path.string(), kind));
  }
  require_within(path, text, most_bytes);
  if (text.find('\0') != std::string::npos) {
    throw UserError(fmt::format(
        "{}: expected UTF-8 text, found zero bytes. If it is UTF-16, save it again as UTF-8",
        path.string()));
  }
  return text;
}

std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  return text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

std::string read_text(const fs::path& path, std::size_t most_bytes) {
  std::string text = read_exact_text(path, most_bytes);
  text.erase(0, text.size() - without_byte_order_mark(text).size());
  return text;
}

void require_within(const fs::path& path, std::string_view text, std::size_t most_bytes) {
  if (text.size() > most_bytes) {
    throw UserError(fmt::format("{}: too large: the limit for such a file is {} MiB", path.string(),
                                most_bytes / kMebibyte));
  }
}

void write_atomically(const fs::path& path, std::string_view text) {
  try {
    if (const auto descriptor = descriptor_named(path)) {
      require(os::write_all(*descriptor, text));
    } else if (fs::exists(path) && !fs::is_regular_file(path)) {
      write_all(open_file(path, os::Opening::overwrite), text);
    } else {
      replace_file(full_path(path), text);
    }
  } catch (const std::system_error& error) {
    throw failure_to_write(path, error.code());
  }
}

bool is_replaced_by_a_write(const fs::path& path) {
  std::error_code absent;
  return fs::is_regular_file(path, absent) && !descriptor_named(path);
}

void require_writable(const fs::path& path) {
  if (is_file(path) && !is_replaced_by_a_write(path)) {
    return;  // a device or a stream, whose folder is not written to
  }
  fs::path folder = full_path(path).parent_path();
  while (folder.has_relative_path() && !is_folder(folder)) {
    folder = folder.parent_path();
  }
  if (!os::may_write(folder) || (is_file(path) && !os::may_write(path))) {
    throw failure_to_write(path, {errno, std::generic_category()});
  }
}

std::string printable_path(const fs::path& path) {
  return printable(path.generic_string());
}

fs::path full_path(const fs::path& path) {
  std::error_code error;
  fs::path resolved = os::canonical(fs::absolute(path, error));
  for (int links = 0; links < kMostLinksInARow && fs::is_symlink(resolved, error); ++links) {
    resolved = os::canonical(next_in_chain(resolved));
  }
  return resolved.empty() ? path : resolved;
}

bool is_inside(const fs::path& path, const fs::path& folder) {
  const fs::path relative = full_path(path).lexically_relative(full_path(folder));
  return !relative.empty() && *relative.begin() != "..";
}

bool is_file(const fs::path& path) {
  std::error_code error;
  return fs::exists(path, error) && !is_folder(path);
}

bool is_folder(const fs::path& path) {
  std::error_code error;
  return fs::is_directory(path, error);
}

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator{};
       entry.increment(error)) {
    entries.push_back(entry->path());
  }
  std::ranges::sort(entries);
  return entries;
}

}  // namespace hangtime

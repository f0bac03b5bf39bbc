// The few file operations that the standard library lacks, or gets wrong on Windows. os.cpp is the
// only file outside platform/ that differs by system. Most code should use files.hpp instead.
//
// Text that holds a path is UTF-8 on every system, as is what fs::path::string() returns.
#pragma once

#include <cstdint>
#include <ctime>
#include <string_view>
#include <system_error>

#include "base/files.hpp"

namespace hangtime::os {

enum class Opening : std::uint8_t { read, overwrite, append, create_new };

// These four return null or false on failure, and errno then says why.
OpenFile open(const fs::path& path, Opening how);  // in binary, and closed in a child process
bool may_write(const fs::path& path);
bool flush_to_disk(const OpenFile& file);
bool write_all(int descriptor, std::string_view text);

// Renames `from` to `to` in one step, replacing any file there. Throws std::system_error.
void rename_over(const fs::path& from, const fs::path& to);

enum class Lock : std::uint8_t { shared, exclusive };

// Tries to lock the file until it is closed, without waiting. Returns true only if another holder
// prevented that.
bool is_kept_from_locking(const OpenFile& file, Lock kind);

// As finely as the file system records it. Only for comparing with other results of this function.
fs::file_time_type write_time(const fs::path& path, std::error_code& error);

// Removes "." and ".." from an absolute path, without looking at the disk.
fs::path normalised(const fs::path& path);

// Returns the one spelling of an absolute path, as far as that path exists: with links followed
// and, on Windows, with the letter case that is on the disk. Returns an empty path on failure.
fs::path canonical(const fs::path& path);

// Returns false if `name` holds a slash, or another character that no file's name can have here.
bool is_file_name(std::string_view name);

std::tm local_time(std::time_t time);

}  // namespace hangtime::os

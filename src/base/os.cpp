#include "base/os.hpp"

#include <array>
#include <cerrno>

#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include <algorithm>
#include <chrono>
#include <memory>
#include <string>

namespace hangtime::os {
namespace {

struct CloseWindowsHandle {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};

std::error_code last_error() {
  return {static_cast<int>(GetLastError()), std::system_category()};
}

HANDLE handle_of(const OpenFile& file) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives the handle as a number
  return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file.get())));
}

// Returns an empty path if there is no such file, or if it is on a network share. A share keeps
// the name that the user gave, such as a mapped drive's letter.
fs::path name_on_disk(const fs::path& path) {
  HANDLE opened =
      CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                  OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  if (opened == INVALID_HANDLE_VALUE) {
    return {};
  }
  const std::unique_ptr<void, CloseWindowsHandle> file(opened);
  std::wstring name(GetFinalPathNameByHandleW(opened, nullptr, 0, 0) + 1, L'\0');
  name.resize(GetFinalPathNameByHandleW(opened, name.data(), static_cast<DWORD>(name.size()), 0));
  constexpr std::wstring_view kPrefix = LR"(\\?\)";
  return name.find(L':') == kPrefix.size() + 1 ? name.substr(kPrefix.size()) : L"";
}

}  // namespace

OpenFile open(const fs::path& path, Opening how) {
  // In the order of Opening. Windows' fopen has no mode that refuses an existing file.
  constexpr std::array kFlags{_O_RDONLY, _O_WRONLY | _O_CREAT | _O_TRUNC,
                              _O_WRONLY | _O_CREAT | _O_APPEND, _O_WRONLY | _O_CREAT | _O_EXCL};
  const int descriptor =
      _wopen(path.c_str(), kFlags[static_cast<std::size_t>(how)] | _O_BINARY | _O_NOINHERIT,
             _S_IREAD | _S_IWRITE);
  if (descriptor < 0) {
    errno = is_folder(path) ? EISDIR : errno;  // Windows says only that access is denied
    return nullptr;
  }
  return OpenFile(_fdopen(descriptor, how == Opening::read ? "rb" : "wb"));
}

// A folder's read-only attribute does not keep files from being written in it.
bool may_write(const fs::path& path) {
  return is_folder(path) || _waccess(path.c_str(), W_OK) == 0;
}

bool flush_to_disk(const OpenFile& file) {
  return _commit(_fileno(file.get())) == 0;
}

bool write_all(int descriptor, std::string_view text) {
  return _write(descriptor, text.data(), static_cast<unsigned>(text.size())) == std::ssize(text);
}

// Windows refuses while any program has the file open, as a virus scanner or an engine's editor
// does for a moment after each change.
void rename_over(const fs::path& from, const fs::path& to) {
  constexpr int kMostTries = 50;
  constexpr DWORD kMillisecondsBetween = 20;
  for (int tries = 1; MoveFileExW(from.c_str(), to.c_str(),
                                  MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == 0;
       ++tries) {
    const std::error_code error = last_error();
    const bool may_pass =
        error.value() == ERROR_ACCESS_DENIED || error.value() == ERROR_SHARING_VIOLATION;
    if (!may_pass || tries == kMostTries) {
      throw std::system_error(may_pass ? std::make_error_code(std::errc::device_or_resource_busy)
                                       : error);
    }
    Sleep(kMillisecondsBetween);
  }
}

bool is_kept_from_locking(const OpenFile& file, Lock kind) {
  OVERLAPPED from_the_start{};
  const DWORD flags =
      LOCKFILE_FAIL_IMMEDIATELY | (kind == Lock::exclusive ? LOCKFILE_EXCLUSIVE_LOCK : 0);
  return LockFileEx(handle_of(file), flags, 0, 1, 0, &from_the_start) == 0 &&
         GetLastError() == ERROR_LOCK_VIOLATION;
}

// MinGW's fs::last_write_time gives whole seconds, and would miss a second save within one.
fs::file_time_type write_time(const fs::path& path, std::error_code& error) {
  WIN32_FILE_ATTRIBUTE_DATA data{};
  const bool found = GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &data) != 0;
  error = found ? std::error_code() : last_error();
  const FILETIME time = data.ftLastWriteTime;
  return fs::file_time_type(
      fs::file_time_type::duration(std::int64_t{time.dwHighDateTime} << 32U | time.dwLowDateTime));
}

// MinGW's lexically_normal would drop one of the two backslashes that start a share's name.
fs::path normalised(const fs::path& path) {
  std::error_code error;
  return fs::absolute(path, error);
}

fs::path canonical(const fs::path& path) {
  fs::path whole = normalised(path);
  for (fs::path known = whole; known.has_relative_path(); known = known.parent_path()) {
    if (fs::path name = name_on_disk(known); !name.empty()) {
      return name.concat(whole.native().substr(known.native().size()));
    }
  }
  return whole;
}

bool is_file_name(std::string_view name) {
  return name.find_first_of(R"(/\:*?"<>|)") == std::string_view::npos;
}

std::tm local_time(std::time_t time) {
  std::tm local{};
  localtime_s(&local, &time);
  return local;
}

}  // namespace hangtime::os

#else  // Linux, macOS, and the file system that Emscripten keeps in memory

#include <sys/file.h>
#include <unistd.h>

namespace hangtime::os {

OpenFile open(const fs::path& path, Opening how) {
  constexpr std::array kModes{"rbe", "wbe", "abe", "wbxe"};  // in the order of Opening
  return OpenFile(std::fopen(path.c_str(), kModes[static_cast<std::size_t>(how)]));
}

bool may_write(const fs::path& path) {
  return access(path.c_str(), W_OK) == 0;
}

bool flush_to_disk(const OpenFile& file) {
  return fsync(fileno(file.get())) == 0;
}

bool write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(descriptor, text.data(), text.size());
    if (written < 0) {
      return false;
    }
    text.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

void rename_over(const fs::path& from, const fs::path& to) {
  fs::rename(from, to);
}

bool is_kept_from_locking(const OpenFile& file, Lock kind) {
  return flock(fileno(file.get()), (kind == Lock::exclusive ? LOCK_EX : LOCK_SH) | LOCK_NB) != 0 &&
         errno == EWOULDBLOCK;
}

fs::file_time_type write_time(const fs::path& path, std::error_code& error) {
  return fs::last_write_time(path, error);
}

fs::path normalised(const fs::path& path) {
  return path.lexically_normal();
}

fs::path canonical(const fs::path& path) {
  std::error_code error;
  return fs::weakly_canonical(path, error);
}

bool is_file_name(std::string_view name) {
  return name.find_first_of("/\\") == std::string_view::npos;
}

std::tm local_time(std::time_t time) {
  std::tm local{};
  localtime_r(&time, &local);
  return local;
}

}  // namespace hangtime::os

#endif

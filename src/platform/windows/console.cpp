// The arguments and the standard streams on Windows.
//
// hangtime.exe is a window program, so that a double-click opens no console. It therefore has to
// find the terminal that started it by itself.
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include "platform/system.hpp"
#include "platform/windows/folders.hpp"

// The C library's own splitting of the command line, which MinGW declares in no public header.
extern "C" int __wgetmainargs(  // NOLINT(bugprone-reserved-identifier)
    int* count, wchar_t*** arguments, wchar_t*** environment, int expands_wildcards, int* options);

namespace hangtime {
namespace {

HANDLE handle_of_stream(std::FILE* stream) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives the handle as a number
  return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

bool is_connected(std::FILE* stream) {
  return _fileno(stream) >= 0 && GetFileType(handle_of_stream(stream)) != FILE_TYPE_UNKNOWN;
}

// A stream that was redirected to a file or a pipe is left there.
void connect_streams() {
  const bool has_terminal = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
  for (std::FILE* stream : {stdout, stderr}) {
    if (!is_connected(stream)) {
      static_cast<void>(std::freopen(has_terminal ? "CONOUT$" : "NUL", "w+", stream));
    }
    _setmode(_fileno(stream), _O_BINARY);  // so that output is the same as on other systems
  }
  static_cast<void>(std::setvbuf(stderr, nullptr, _IONBF, 0));
}

std::wstring to_utf16(std::string_view text) {
  std::wstring wide(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  wide.resize(static_cast<std::size_t>(
      MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size)));
  return wide;
}

}  // namespace

// main's own arguments are in the local code page, which can't hold every letter. Wildcards are
// expanded here, because Windows' shells leave that to the program.
std::vector<std::string> start_process(int /*argc*/, const char* const* /*argv*/) {
  connect_streams();
  int count = 0;
  int options = 0;
  wchar_t** wide = nullptr;
  wchar_t** environment = nullptr;
  __wgetmainargs(&count, &wide, &environment, /*expands_wildcards=*/1, &options);
  std::vector<std::string> arguments;
  arguments.reserve(static_cast<std::size_t>(count));
  for (int index = 0; index < count; ++index) {
    arguments.push_back(fs::path(wide[index]).string());
  }
  if (count == 1) {
    leave_launch_folder();
  }
  return arguments;
}

// A console shows UTF-16 correctly whatever its code page is.
bool write_to_stream(std::FILE* stream, std::string_view text) {
  DWORD unused = 0;
  if (_isatty(_fileno(stream)) == 0 || GetConsoleMode(handle_of_stream(stream), &unused) == 0) {
    return std::fwrite(text.data(), 1, text.size(), stream) == text.size();
  }
  const std::wstring wide = to_utf16(text);
  return WriteConsoleW(handle_of_stream(stream), wide.data(), static_cast<DWORD>(wide.size()),
                       &unused, nullptr) != 0;
}

// A script that reads stderr must never be held up by a box that waits for a click.
void show_fatal_error(const char* message) noexcept {
  STARTUPINFOW startup{};
  GetStartupInfoW(&startup);
  DWORD process = 0;
  const bool has_terminal = GetConsoleProcessList(&process, 1) > 0;
  if (!has_terminal && (startup.dwFlags & STARTF_USESTDHANDLES) == 0 &&
      _isatty(_fileno(stderr)) != 0) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Hangtime", message, nullptr);
  }
}

}  // namespace hangtime

// hangtime.com: a console program that runs the hangtime.exe beside it, and waits for its status.
//
// A terminal does not wait for a window program such as hangtime.exe. But it tries .com before
// .exe, so typing "hangtime" runs this.
#include <windows.h>

#include <cstdio>
#include <string>

namespace {

constexpr int kFailed = 2;  // as Hangtime's own status for a failure

std::wstring path_of_the_game() {
  constexpr DWORD kLongestPath = 32'768;
  std::wstring path(kLongestPath, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), kLongestPath));
  return path.substr(0, path.rfind(L'.')) + L".exe";
}

// Ctrl+C reaches the game too. This goes on waiting for it.
BOOL WINAPI leave_to_the_game(DWORD /*reason*/) {
  return TRUE;
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape): only if 64 KB can't be allocated
  STARTUPINFOW startup{};
  startup.cb = sizeof startup;
  startup.dwFlags = STARTF_USESTDHANDLES;
  startup.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
  startup.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
  startup.hStdError = GetStdHandle(STD_ERROR_HANDLE);
  SetConsoleCtrlHandler(leave_to_the_game, TRUE);
  PROCESS_INFORMATION game{};
  if (CreateProcessW(path_of_the_game().c_str(), GetCommandLineW(), nullptr, nullptr,
                     /*bInheritHandles=*/TRUE, 0, nullptr, nullptr, &startup, &game) == 0) {
    static_cast<void>(std::fputs(
        "hangtime: error: can't start hangtime.exe, which must be in this folder\n", stderr));
    return kFailed;
  }
  WaitForSingleObject(game.hProcess, INFINITE);
  DWORD status = kFailed;
  GetExitCodeProcess(game.hProcess, &status);
  return static_cast<int>(status);
}

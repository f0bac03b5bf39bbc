// Clocks, sleeping and the end of the session on Windows.
#include <windows.h>

#include <cstdint>

#include "platform/desktop/desktop.hpp"
#include "platform/system.hpp"

namespace hangtime {
namespace {

double seconds_in(FILETIME time) {
  constexpr double kTicksPerSecond = 1e7;
  return static_cast<double>(std::uint64_t{time.dwHighDateTime} << 32U | time.dwLowDateTime) /
         kTicksPerSecond;
}

// Windows calls this on a thread of its own, and ends the process as soon as it returns. The wait
// is cut short when the game has saved and quit.
BOOL WINAPI ask_to_quit(DWORD /*reason*/) {
  SDL_Event quit{.type = SDL_QUIT};
  SDL_PushEvent(&quit);
  constexpr DWORD kLongestWait = 4000;  // ms; Windows allows 5000
  Sleep(kLongestWait);
  return TRUE;
}

}  // namespace

double seconds_of_this_thread() {
  FILETIME created{};
  FILETIME ended{};
  FILETIME kernel{};
  FILETIME user{};
  GetThreadTimes(GetCurrentThread(), &created, &ended, &kernel, &user);
  return seconds_in(kernel) + seconds_in(user);
}

void quit_with_the_session() {
  SetConsoleCtrlHandler(ask_to_quit, TRUE);
}

// SDL has set the system's timer to a millisecond. Rounding down leaves the rest to the next frame.
void sleep_for(double seconds) {
  Sleep(static_cast<DWORD>(seconds * 1000));
}

}  // namespace hangtime

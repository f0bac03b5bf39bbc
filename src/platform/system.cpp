#include "platform/system.hpp"

#include <chrono>
#include <csignal>
#include <ctime>
#include <thread>

#include "platform/sdl.hpp"

namespace hangtime {
namespace {

using Seconds = std::chrono::duration<double>;

fs::path take_path(char* from_sdl) {
  const Owned<char> text(from_sdl);
  return text ? text.get() : "";
}

}  // namespace

fs::path program_folder() {
  return take_path(SDL_GetBasePath());
}

fs::path preferences_folder() {
  return take_path(SDL_GetPrefPath("", "hangtime"));
}

double seconds_now() {
  return Seconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

double seconds_of_this_thread() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

void sleep_for(double seconds) {
  std::this_thread::sleep_for(Seconds(seconds));
}

void survive_oversized_writes() {
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
}

// SDL turns SIGTERM into a quit event.
void quit_on_hang_up() {
  const auto as_terminate = [](int /*signal*/) { static_cast<void>(std::raise(SIGTERM)); };
  if (std::signal(SIGHUP, as_terminate) == SIG_IGN) {
    static_cast<void>(std::signal(SIGHUP, SIG_IGN));  // as under nohup
  }
}

}  // namespace hangtime

// Linux and macOS.
#include <chrono>
#include <csignal>
#include <ctime>
#include <thread>

#include "platform/desktop/desktop.hpp"
#include "platform/system.hpp"

namespace hangtime {

std::vector<std::string> start_process(int argc, const char* const* argv) {
  // A write past the file size limit then fails with a reason, instead of ending the program.
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  return {argv, argv + argc};
}

bool write_to_stream(std::FILE* stream, std::string_view text) {
  return std::fwrite(text.data(), 1, text.size(), stream) == text.size();
}

// Here stderr goes to a terminal or to the desktop's log.
void show_fatal_error(const char* /*message*/) noexcept {}

fs::path home_folder() {
  const char* home = SDL_getenv("HOME");
  return home == nullptr ? "" : home;
}

std::vector<fs::path> drives() {
  return {};
}

double seconds_of_this_thread() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

// SDL turns SIGTERM into a quit event.
void quit_with_the_session() {
  const auto as_terminate = [](int /*signal*/) { static_cast<void>(std::raise(SIGTERM)); };
  if (std::signal(SIGHUP, as_terminate) == SIG_IGN) {
    static_cast<void>(std::signal(SIGHUP, SIG_IGN));  // as under nohup
  }
}

void sleep_for(double seconds) {
  std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
}

}  // namespace hangtime

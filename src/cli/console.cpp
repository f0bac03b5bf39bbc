#include "cli/console.hpp"

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace hangtime {
namespace {

void require_written(bool written) {
  if (!written) {
    throw UserError("can't write to stdout: " + std::generic_category().message(errno));
  }
}

}  // namespace

void print(std::string_view text) {
  require_written(std::fwrite(text.data(), 1, text.size(), stdout) == text.size());
}

void finish_printing() {
  require_written(std::fflush(stdout) == 0);
}

void print_warnings(const Warnings& warnings) {
  for (const std::string& warning : warnings) {
    static_cast<void>(std::fprintf(stderr, "hangtime: warning: %s\n", warning.c_str()));
  }
}

void print_note(std::string_view note) {
  static_cast<void>(std::fprintf(stderr, "hangtime: %s\n", std::string(note).c_str()));
}

void print_error(const char* message) noexcept {
  static_cast<void>(std::fprintf(stderr, "hangtime: error: %s\n", message));
}

}  // namespace hangtime

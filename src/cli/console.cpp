#include "cli/console.hpp"

#include <cerrno>
#include <cstdio>
#include <string>
#include <system_error>

#include "platform/system.hpp"

namespace hangtime {
namespace {

void require_written(bool written) {
  if (!written) {
    throw UserError("can't write to stdout: " + std::generic_category().message(errno));
  }
}

}  // namespace

void print(std::string_view text) {
  require_written(write_to_stream(stdout, text));
}

void finish_printing() {
  require_written(std::fflush(stdout) == 0);
}

void print_warnings(const Warnings& warnings) {
  for (const std::string& warning : warnings) {
    print_note("warning: " + warning);
  }
}

void print_note(std::string_view note) {
  write_to_stream(stderr, "hangtime: " + std::string(note) + "\n");
}

void print_error(const char* message) {
  print_note(std::string("error: ") + message);
}

}  // namespace hangtime

#include "app/tick_file.hpp"

#include <SDL.h>

#include "base/text.hpp"

namespace hangtime {

TickFile::TickFile() {
  const char* path = SDL_getenv("HANGTIME_TICKS");
  path_ = path == nullptr ? "" : path;
}

std::optional<int> TickFile::advance() {
  if (path_.empty()) {
    return std::nullopt;
  }
  constexpr std::size_t kMostBytes = 32;
  const bool is_due = parse_number(trim(read_text(path_, kMostBytes))).value_or(0) > ticks_made_;
  ticks_made_ += is_due ? 1 : 0;
  return is_due ? 1 : 0;
}

}  // namespace hangtime

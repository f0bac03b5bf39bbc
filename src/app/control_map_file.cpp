#include "app/control_map_file.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <utility>

#include "base/text.hpp"

namespace hangtime {

ControlMapFile::ControlMapFile() {
  const char* path = SDL_getenv("HANGTIME_CONTROL_MAP");
  path_ = path == nullptr ? "" : path;
}

void ControlMapFile::update(const ControlIndex& index, std::optional<int> tick) {
  if (path_.empty()) {
    return;
  }
  std::string text = tick ? fmt::format("0 0 0 0 Tick {}\n", *tick) : "";
  for (const auto& [name, from, to] : index.controls()) {
    text += fmt::format("{:.0f} {:.0f} {:.0f} {:.0f} {}\n", from.x, from.y, to.x, to.y,
                        printable(name));
  }
  if (std::exchange(written_, text) != text) {
    write_atomically(path_, text);
  }
}

}  // namespace hangtime

// Parses a text room's directives: the lines that start with @, such as @title and @platform.
#pragma once

#include <map>
#include <string_view>

#include "base/text.hpp"
#include "levels/level.hpp"

namespace hangtime {

constexpr double kTextTileSize = 16;  // px

struct Directives {
  LevelInfo info;
  std::map<std::string_view, std::string_view> sign_texts;  // by number
  std::map<char, Mover> platforms;  // by capital letter; the boxes are filled in later
};

constexpr bool is_sign(char letter) {
  return letter >= '1' && letter <= '9';
}

// `text` is the whole line. `tile_letters` are the capitals used by tiles, which a platform can't
// have as its name.
void read_directive(Directives& directives, std::string_view text, std::string_view tile_letters,
                    const LineReader& line);

}  // namespace hangtime

// The lines of a text room that start with @.
#pragma once

#include <map>
#include <string_view>

#include "base/text.hpp"
#include "levels/level.hpp"

namespace hangtime {

constexpr double kTextTileSize = 16;  // px

struct Directives {
  LevelInfo info;
  std::map<char, std::string_view> sign_texts;
  std::map<char, Mover> platforms;  // by capital letter, each still without its box
};

constexpr bool is_sign(char letter) {
  return letter >= '1' && letter <= '9';
}

// `text` is the whole line. `tile_letters` are the capitals that a platform can't be named.
void read_directive(Directives& directives, std::string_view text, std::string_view tile_letters,
                    const LineReader& line);

}  // namespace hangtime

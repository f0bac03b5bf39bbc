#include "levels/text/room_directives.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <span>
#include <string>

#include "base/limits.hpp"

namespace hangtime {
namespace {

constexpr std::string_view kBetweenWords = " \t,";

using InfoText = std::pair<std::string_view, std::string LevelInfo::*>;
constexpr std::array kInfoTexts{
    InfoText{"@title", &LevelInfo::title}, InfoText{"@about", &LevelInfo::about},
    InfoText{"@preset", &LevelInfo::preset}, InfoText{"@next", &LevelInfo::next}};

using Heading = std::pair<std::string_view, Vec2>;
constexpr std::array kHeadings{Heading{"left", {-1, 0}}, Heading{"right", {1, 0}},
                               Heading{"up", {0, -1}}, Heading{"down", {0, 1}}};

void read_sign_text(Directives& directives, std::string_view text, const LineReader& line) {
  const std::string_view number = take_word(text, " \t");
  const bool is_number = !number.empty() && number.size() <= 2 && is_sign(number.front()) &&
                         (is_sign(number.back()) || number.back() == '0');
  if (!is_number || trim(text).empty()) {
    throw line.error("expected @sign, a number from 1 to 99, and the sign's text");
  }
  if (!directives.sign_texts.emplace(number, trim(text)).second) {
    throw line.error(fmt::format("sign {} is given twice; keep one", number));
  }
}

// Returns the index in `names` of the word that follows a directive.
std::ptrdiff_t read_choice(std::string_view directive, std::span<const std::string_view> names,
                           std::string_view text, const LineReader& line) {
  const auto found = std::ranges::find(names, folded(text));
  if (found == names.end()) {
    throw line.error(fmt::format("expected {} and one of {}, found {}", directive,
                                 fmt::join(names, ", "), excerpt(trim(text))));
  }
  return found - names.begin();
}

// Parses the options that follow the letter in a @platform directive.
class PlatformReader {
 public:
  PlatformReader(std::string_view text, const LineReader& line) : rest_(text), line_(line) {}

  Mover read() && {
    mover_.frames = kUsualFrames;
    for (std::string word = next(); !word.empty(); word = next()) {
      if (!seen_.insert(word == "plank" ? "solid" : word).second) {
        throw line_.error(fmt::format("{} is given twice, or with its opposite", excerpt(word)));
      }
      apply(word);
    }
    if (mover_.travel == Vec2{}) {
      throw line_.error("expected where the platform goes, such as: right 4");
    }
    return mover_;
  }

 private:
  static constexpr int kUsualFrames = 120;

  std::string next() { return folded(take_word(rest_, kBetweenWords)); }

  void apply(const std::string& word) {
    if (const auto heading = std::ranges::find(kHeadings, word, &Heading::first);
        heading != kHeadings.end()) {
      const double tiles = number(word, 0, kMostPlatformTravel, false);
      mover_.travel = mover_.travel + heading->second * (tiles * kTextTileSize);
    } else if (word == "frames") {
      mover_.frames = static_cast<int>(number(word, 1, kMostPlatformFrames, true));
    } else if (word == "phase") {
      mover_.phase = static_cast<int>(number(word, 0, 2 * kMostPlatformFrames, true));
    } else if (word == "solid" || word == "plank") {
      mover_.shape.kind = word == "solid" ? ShapeKind::solid : ShapeKind::one_way;
    } else if (word == "steady") {
      mover_.steady = true;
    } else {
      throw line_.error(
          "expected solid, plank, left, right, up, down, frames, phase or steady, found " +
          excerpt(word));
    }
  }

  double number(std::string_view after, double least, double most, bool whole) {
    const std::string word = next();
    const double value = parse_number(word).value_or(-1);
    if (value < least || value > most || (whole && value != std::floor(value))) {
      throw line_.error(fmt::format("after {}, expected a {} from {} to {}, found {}", after,
                                    whole ? "whole number" : "number of tiles", least, most,
                                    excerpt(word)));
    }
    return value;
  }

  std::string_view rest_;
  const LineReader& line_;
  Mover mover_;
  std::set<std::string> seen_;
};

void read_platform(Directives& directives, std::string_view text, std::string_view tile_letters,
                   const LineReader& line) {
  const std::string_view name = take_word(text, kBetweenWords);
  const char letter = name.size() == 1 ? capital(name[0]) : '?';
  if (letter < 'A' || letter > 'Z' || tile_letters.find(letter) != std::string_view::npos) {
    throw line.error(fmt::format("expected @platform and a letter other than {}, found {}",
                                 fmt::join(tile_letters, " "), excerpt(name)));
  }
  if (!directives.platforms.emplace(letter, PlatformReader(text, line).read()).second) {
    throw line.error(fmt::format("platform {} is given twice; keep one", letter));
  }
}

}  // namespace

void read_directive(Directives& directives, std::string_view text, std::string_view tile_letters,
                    const LineReader& line) {
  const std::string name = folded(take_word(text, " \t"));
  const auto info = std::ranges::find(kInfoTexts, name, &InfoText::first);
  if (name == "@sign") {
    read_sign_text(directives, text, line);
  } else if (name == "@platform") {
    read_platform(directives, text, tile_letters, line);
  } else if (name == "@sky") {
    directives.info.sky = static_cast<Sky>(read_choice(name, kSkyNames, text, line));
  } else if (name == "@ground") {
    directives.info.ground = static_cast<GroundArt>(read_choice(name, kGroundNames, text, line));
  } else if (info == kInfoTexts.end()) {
    throw line.error(
        "expected @sign, @platform, @title, @about, @preset, @next, @ground or @sky, found " +
        excerpt(name));
  } else if (trim(text).empty() || !(directives.info.*info->second).empty()) {
    throw line.error(fmt::format("expected {} once, with its text", name));
  } else {
    directives.info.*info->second = trim(text);
  }
}

}  // namespace hangtime

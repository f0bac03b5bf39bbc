#include "base/text.hpp"

#include <fast_float/fast_float.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>
#include <vector>

namespace hangtime {
namespace {

constexpr std::string_view kSpaces = " \t\r\n";
constexpr std::size_t kLongestExcerpt = 40;  // bytes

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (letter == b[i - 1] ? 0 : 1);
      diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
    }
  }
  return row.back();
}

// Scores a misspelling; lower is closer. A key that was spelled out or abbreviated ("acceleration",
// "coyote") scores better than its edit distance alone would.
std::size_t misspelling_score(std::string_view a, std::string_view b) {
  const bool contained = std::min(a.size(), b.size()) >= 3 &&
                         (a.find(b) != std::string_view::npos || b.starts_with(a));
  return edit_distance(a, b) * (contained ? 1 : 4);
}

// Quotes text and escapes control characters, invisible spaces and invalid bytes. fmt does that for
// the elements of a list, so this formats a list and strips the brackets.
std::string escaped(std::string_view text) {
  const std::string list = fmt::format("{}", std::array{text});
  return list.substr(1, list.size() - 2);
}

}  // namespace

bool continues_a_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

std::string_view trim(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(kSpaces), text.size()));
  return text.substr(0, text.find_last_not_of(kSpaces) + 1);
}

std::string folded(std::string_view text) {
  std::string result(trim(text));
  for (char& letter : result) {
    if (letter >= 'A' && letter <= 'Z') {
      letter = static_cast<char>(letter - 'A' + 'a');
    }
  }
  return result;
}

char capital(char letter) {
  return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

std::string_view take_word(std::string_view& text, std::string_view separators) {
  text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(separators));
  text.remove_prefix(word.size());
  return word;
}

std::optional<double> parse_number(std::string_view text) {
  text = trim(text);
  if (text.starts_with('+') && !text.starts_with("+-")) {
    text.remove_prefix(1);
  }
  double number = 0;
  const char* const end = text.data() + text.size();
  // libc++, which macOS and the browser use, has no std::from_chars for a double.
  const auto result = fast_float::from_chars(text.data(), end, number);
  if (result.ec != std::errc{} || result.ptr != end || !std::isfinite(number)) {
    return std::nullopt;
  }
  return number;
}

std::optional<double> parse_flag(std::string_view text) {
  const std::string word = folded(text);
  if (word == "true" || word == "false") {
    return word == "true" ? 1 : 0;
  }
  return parse_number(word);
}

std::string format_number(double number) {
  return fmt::format("{}", number + 0.0);  // adding 0 turns −0 into 0
}

bool opens_as_json(std::string_view text) {
  text = trim(text);
  const std::string_view inside = text.starts_with('{') ? trim(text.substr(1)) : "";
  return inside.starts_with('"') || inside.starts_with("//") || inside.starts_with("/*");
}

std::string excerpt(std::string_view text) {
  std::size_t length = std::min(text.size(), kLongestExcerpt);
  while (length > 0 && length < text.size() && continues_a_character(text[length])) {
    --length;
  }
  return escaped(text.substr(0, length)) + (length < text.size() ? "..." : "");
}

std::string printable(std::string_view text) {
  const std::string in_quotes = escaped(text);
  return !text.empty() && in_quotes.size() == text.size() + 2 ? std::string(text) : in_quotes;
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string_view nearest_word(std::string_view word, std::span<const std::string_view> candidates) {
  const std::string wanted = folded(word.substr(0, kLongestExcerpt));
  std::vector<std::size_t> scores;
  for (const std::string_view candidate : candidates) {
    scores.push_back(misspelling_score(wanted, folded(candidate)));
  }
  return candidates[static_cast<std::size_t>(std::ranges::min_element(scores) - scores.begin())];
}

std::optional<std::string_view> LineReader::next() {
  if (rest_.empty()) {
    return std::nullopt;
  }
  // This is several times as fast as find_first_of, and a sketch is read on every frame of a
  // stroke.
  const std::string_view line(
      rest_.begin(), std::ranges::find_if(rest_, [](char c) { return c == '\n' || c == '\r'; }));
  rest_.remove_prefix(line.size());
  rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest_.size(), 1));
  ++number_;
  return line;
}

UserError LineReader::error(std::string_view message) const {
  return UserError{fmt::format("{}:{}: {}", source_, number_, message)};
}

}  // namespace hangtime

// Reading text as people type it, and wording what is wrong with it. No locale is consulted.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/error.hpp"

namespace hangtime {

// Whether a byte of UTF-8 is not the first of its character.
bool continues_a_character(char byte);

std::string_view trim(std::string_view text);

// Trimmed and in ASCII lower case: the form in which keys, buttons and names are compared.
std::string folded(std::string_view text);

char capital(char letter);  // of an ASCII letter; any other byte stays

// Removes and returns the next run of characters that are not separators. Empty at the end.
std::string_view take_word(std::string_view& text, std::string_view separators);

// A finite decimal number that fills the text, spaces aside.
std::optional<double> parse_number(std::string_view text);

// "true" or "false" as 1 or 0, or else any number.
std::optional<double> parse_flag(std::string_view text);

// The shortest text that reads back as exactly this number.
std::string format_number(double number);

// Users' text for a message: in quotes, on one line, and cut short if long.
std::string excerpt(std::string_view text);

// Users' text for a list: as it is if that is one plain line, else quoted and escaped.
std::string printable(std::string_view text);

// "1 tile", "2 tiles"
std::string counted(std::size_t count, std::string_view noun);

// The candidate that `word` was most likely meant to be. There must be at least one.
std::string_view nearest_word(std::string_view word, std::span<const std::string_view> candidates);

// Whether it opens as a JSON object does. A brace alone is not enough: in a room it is a spike.
bool opens_as_json(std::string_view text);

// Walks through lines that end in LF, CRLF or CR.
class LineReader {
 public:
  LineReader(std::string_view text, std::string_view source) : rest_(text), source_(source) {}

  std::optional<std::string_view> next();

  // Of the line last returned, from 1.
  [[nodiscard]] std::size_t number() const { return number_; }

  // "source:line: message"
  [[nodiscard]] UserError error(std::string_view message) const;

 private:
  std::string_view rest_;
  std::string_view source_;
  std::size_t number_ = 0;
};

}  // namespace hangtime

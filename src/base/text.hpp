// Helpers for parsing typed text and for building error messages. None depends on the locale.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/error.hpp"

namespace hangtime {

// Returns true for a UTF-8 continuation byte.
bool continues_a_character(char byte);

std::string_view trim(std::string_view text);

// Trims the text and lowers its ASCII letters. Keys, buttons and names are compared in this form.
std::string folded(std::string_view text);

char capital(char letter);  // ASCII upper case; any other byte is unchanged

// Removes the next word from the front of `text` and returns it. The word is empty if none is left.
std::string_view take_word(std::string_view& text, std::string_view separators);

// Parses a finite decimal number. Only spaces may surround the number.
std::optional<double> parse_number(std::string_view text);

// Parses "true" as 1 and "false" as 0, and also accepts any number.
std::optional<double> parse_flag(std::string_view text);

// The shortest text that reads back as exactly this number.
std::string format_number(double number);

// Formats the user's text for an error message: quoted, escaped, and truncated if long.
std::string excerpt(std::string_view text);

// Returns the user's text unchanged if it is one plain line, and otherwise quoted and escaped.
std::string printable(std::string_view text);

// Formats a count with its noun: "1 tile", "2 tiles".
std::string counted(std::size_t count, std::string_view noun);

// Returns the candidate that `word` most likely misspells. `candidates` must not be empty.
std::string_view nearest_word(std::string_view word, std::span<const std::string_view> candidates);

// Returns true if the text starts like a JSON object. An opening brace alone is not enough, because
// in a text room a brace is a spike.
bool opens_as_json(std::string_view text);

// Walks through lines that end in LF, CRLF or CR.
class LineReader {
 public:
  LineReader(std::string_view text, std::string_view source) : rest_(text), source_(source) {}

  std::optional<std::string_view> next();

  // The number of the line last returned, counting from 1.
  [[nodiscard]] std::size_t number() const { return number_; }

  // Builds an error that reads "source:line: message" for the line last returned.
  [[nodiscard]] UserError error(std::string_view message) const;

 private:
  std::string_view rest_;
  std::string_view source_;
  std::size_t number_ = 0;
};

}  // namespace hangtime

// Parsing, validation and writing shared by all of Hangtime's JSON files. Throughout, `source` is
// the name that error messages give to the text, usually its file's path.
#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/limits.hpp"

namespace hangtime {

using Json = nlohmann::json;
using OrderedJson = nlohmann::ordered_json;

// Parses a JSON object, allowing comments and trailing commas. Throws UserError for bad syntax,
// deep nesting or a duplicate key.
Json parse_json_object(std::string_view text, std::string_view source,
                       std::size_t most_depth = kMostJsonDepth);

// A Json sorts its keys. This returns the keys of the object under the top-level key `parent`, in
// the order of the text.
std::vector<std::string> keys_in_order(std::string_view text, std::string_view source,
                                       std::string_view parent);

// One key and its value, with typed accessors whose errors name the file and the key.
struct JsonEntry {
  std::string_view source;
  std::string written_key;
  std::string key;  // trimmed and in lower case, for comparing
  const Json* value = nullptr;

  // Returns a string's contents, or any other value as JSON text.
  [[nodiscard]] std::string text() const;

  // Like text(), but null gives an empty string.
  [[nodiscard]] std::string text_or_empty() const { return value->is_null() ? "" : text(); }

  // Accepts a JSON number, or a string that holds a number.
  [[nodiscard]] std::optional<double> number() const;

  // These throw UserError if the value has the wrong type or is out of range.
  [[nodiscard]] double number_within(double least, double most) const;
  [[nodiscard]] std::int64_t whole_within(double least, double most) const;
  [[nodiscard]] bool flag() const;
  [[nodiscard]] std::vector<JsonEntry> entries() const;  // of an object
  [[nodiscard]] std::vector<JsonEntry> items() const;    // of a list; each has the list's key

  // These build the error for a bad value, and the warning for an unknown key.
  [[nodiscard]] UserError expected(std::string_view what) const;
  [[nodiscard]] std::string unknown(std::span<const std::string_view> known_keys) const;
};

// Lists an object's entries. Throws if two keys differ only in letter case or surrounding spaces.
std::vector<JsonEntry> entries_of(const Json& object, std::string_view source);

// Checks "format" and "version" if they are present, and returns the other entries.
std::vector<JsonEntry> versioned_entries(const Json& object, std::string_view source,
                                         std::string_view format, int newest_version);

// Returns true if the text's "format" is `format`. Text with no "format" matches if it has any of
// `identifying_keys`.
bool has_format(std::string_view text, std::string_view source, std::string_view format,
                std::span<const std::string_view> identifying_keys);

// Starts an object to be written, with its "format" and "version" keys.
OrderedJson versioned_object(std::string_view format, int version);
std::string file_text(const OrderedJson& object);

// Returns a number that is written in its shortest exact form: 8, not 8.0.
OrderedJson number_json(double number);

// Use these in place of the library's own dump(), parse() and accept(). Its parser and writer are
// slow to compile, and these keep them in one library.
std::string compact_text(const Json& value);  // on one line
std::string compact_text(const OrderedJson& value);
OrderedJson parse_own_json(std::string_view text);  // of text that this program wrote
bool is_valid_json(std::string_view text, bool with_comments);

}  // namespace hangtime

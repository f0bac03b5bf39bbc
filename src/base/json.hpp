// What Hangtime's JSON files have in common.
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

// One object, with comments allowed. Refuses deep nesting, and a key that is given twice.
Json parse_json_object(std::string_view text, std::string_view source,
                       std::size_t most_depth = kMostJsonDepth);

// A key of a file, for reading its value and wording what is wrong with it.
struct JsonEntry {
  std::string_view source;
  std::string written_key;
  std::string key;  // folded
  const Json* value = nullptr;

  // The text of a string, or any other value as JSON.
  [[nodiscard]] std::string text() const;

  // For a key whose value is text, where null means that there is none.
  [[nodiscard]] std::string text_or_empty() const { return value->is_null() ? "" : text(); }

  // A number, in quotes or not.
  [[nodiscard]] std::optional<double> number() const;

  // These throw when the value is not one.
  [[nodiscard]] double number_within(double least, double most) const;
  [[nodiscard]] std::int64_t whole_within(double least, double most) const;
  [[nodiscard]] bool flag() const;
  [[nodiscard]] std::vector<JsonEntry> entries() const;  // of an object
  [[nodiscard]] std::vector<JsonEntry> items() const;    // of a list; each has the list's key

  [[nodiscard]] UserError expected(std::string_view what) const;
  [[nodiscard]] std::string unknown(std::span<const std::string_view> known_keys) const;
};

// Refuses two keys that differ only in letter case or spaces.
std::vector<JsonEntry> entries_of(const Json& object, std::string_view source);

// The entries other than "format" and "version", which are checked when present.
std::vector<JsonEntry> versioned_entries(const Json& object, std::string_view source,
                                         std::string_view format, int newest_version);

// Whether the text says that it has this format or, if it names none, has one of the keys.
bool has_format(std::string_view text, std::string_view source, std::string_view format,
                std::span<const std::string_view> telling_keys);

// For writing: an object that begins with those two, and its text.
OrderedJson versioned_object(std::string_view format, int version);
std::string file_text(const OrderedJson& object);

// In the shortest exact form.
OrderedJson number_json(double number);

}  // namespace hangtime

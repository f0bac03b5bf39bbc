#include "base/json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <vector>

#include "base/limits.hpp"
#include "base/text.hpp"

namespace hangtime {
namespace {

UserError given_twice(std::string_view source, std::string_view key) {
  return UserError{fmt::format("{}: key {} is given twice; keep one", source, excerpt(key))};
}

// Extracts the reason from nlohmann's syntax error, without its code, position and echoed input.
// The commonest error in hand-typed files is reworded as advice.
std::string_view reason_in(std::string_view message) {
  const std::size_t dash = message.find(" - ");
  message.remove_prefix(dash == std::string_view::npos ? message.find(' ') + 1 : dash + 3);
  message = message.substr(0, std::min(message.find("; last read"), message.find(" parsing '")));
  if (message == "invalid literal") {
    return "write numbers like 0.5, text in double quotes, and true and false in lower case";
  }
  return message;
}

// Returns the place of the last character of the string or comment that starts at `at`. Anything
// else is one character long.
std::size_t token_end(std::string_view text, std::size_t at) {
  if (text[at] == '"') {
    for (++at; at < text.size() && text[at] != '"'; ++at) {
      at += text[at] == '\\' ? 1U : 0U;
    }
  } else if (text[at] == '/' && text.substr(at, 2) == "//") {
    at = std::min(text.find_first_of("\r\n", at), text.size());
  } else if (text[at] == '/' && text.substr(at, 2) == "/*") {
    at = std::min(text.find("*/", at + 2), text.size()) + 1;
  }
  return at;
}

// Puts a space in place of each comma between a value and a closing bracket, so that errors keep
// their places. Returns an empty string if there is none, which saves copying a large map.
std::string with_trailing_commas_blanked(std::string_view text) {
  std::string blanked;
  std::size_t last = 0;  // the latest token that is neither space nor a comment
  bool follows_a_value = false;
  for (std::size_t at = 0; at < text.size(); at = token_end(text, at) + 1) {
    const char token = text[at];
    if (token == ' ' || token == '\n' || token == '\r' || token == '\t' || token == '/') {
      continue;
    }
    const char before = text[last];
    if ((token == '}' || token == ']') && before == ',' && follows_a_value) {
      if (blanked.empty()) {
        blanked = text;
      }
      blanked[last] = ' ';
    }
    follows_a_value = before != '{' && before != '[' && before != ',' && before != ':';
    last = at;
  }
  return blanked;
}

// A first pass that builds nothing, so a hostile file is refused before it takes memory or stack.
class Checker : public nlohmann::json_sax<Json> {
 public:
  Checker(std::string_view text, std::string_view source, std::size_t most_depth)
      : text_(text), source_(source), most_depth_(most_depth) {}

  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return true; }
  bool number_integer(number_integer_t /*value*/) override { return true; }
  bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
  bool string(string_t& /*value*/) override { return true; }
  bool binary(binary_t& /*value*/) override { return true; }
  bool start_object(std::size_t /*size*/) override { return open(); }
  bool start_array(std::size_t /*size*/) override { return open(); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& key) override {
    if (!open_keys_.back().insert(key).second) {
      throw given_twice(source_, key);
    }
    last_key_ = key;
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const Json::exception& error) override {
    LineReader lines(text_.substr(0, std::max<std::size_t>(position, 1)), source_);
    while (lines.next()) {
    }
    const bool cut_off = position > text_.size() && !open_keys_.empty();
    throw lines.error(fmt::format(
        "expected valid JSON{}: {}", last_key_.empty() ? "" : " after " + excerpt(last_key_),
        cut_off ? "the file is cut off, or lacks a closing bracket" : reason_in(error.what())));
  }

 protected:
  [[nodiscard]] std::size_t depth() const { return open_keys_.size(); }

 private:
  bool open() {
    if (open_keys_.size() == most_depth_) {
      throw UserError(
          fmt::format("{}: nested too deeply: the limit is {} levels", source_, most_depth_));
    }
    open_keys_.emplace_back();
    return true;
  }

  bool close() {
    open_keys_.pop_back();
    return true;
  }

  std::string_view text_;
  std::string_view source_;
  std::size_t most_depth_;
  std::string last_key_;
  std::vector<std::set<std::string>> open_keys_;
};

class KeyLister final : public Checker {
 public:
  KeyLister(std::string_view text, std::string_view source, std::string_view parent)
      : Checker(text, source, kMostJsonDepth), parent_(parent) {}

  bool key(string_t& key) override {
    if (depth() == 1) {
      is_in_parent_ = key == parent_;
    } else if (depth() == 2 && is_in_parent_) {
      keys_.push_back(key);
    }
    return Checker::key(key);
  }

  [[nodiscard]] const std::vector<std::string>& keys() const { return keys_; }

 private:
  std::string_view parent_;
  bool is_in_parent_ = false;
  std::vector<std::string> keys_;
};

void check_version(const JsonEntry& entry, int newest) {
  const double version = entry.number().value_or(0);
  if (version < 1 || version != std::floor(version)) {
    throw entry.expected("a whole number from 1");
  }
  if (version > newest) {
    throw entry.expected(
        fmt::format("at most {} (a later version needs a newer Hangtime)", newest));
  }
}

}  // namespace

Json parse_json_object(std::string_view text, std::string_view source, std::size_t most_depth) {
  if (trim(text).empty()) {
    throw UserError(fmt::format("{}: the file is empty; expected a JSON object", source));
  }
  const std::string blanked = with_trailing_commas_blanked(text);
  text = blanked.empty() ? text : blanked;
  Checker checker(text, source, most_depth);
  Json::sax_parse(text, &checker, Json::input_format_t::json, /*strict=*/true,
                  /*ignore_comments=*/true);
  Json json = Json::parse(text, nullptr, /*allow_exceptions=*/true, /*ignore_comments=*/true);
  if (!json.is_object()) {
    throw UserError(fmt::format("{}: expected a JSON object in braces, found a JSON {}", source,
                                json.type_name()));
  }
  return json;
}

std::vector<std::string> keys_in_order(std::string_view text, std::string_view source,
                                       std::string_view parent) {
  const std::string blanked = with_trailing_commas_blanked(text);
  text = blanked.empty() ? text : blanked;
  KeyLister lister(text, source, parent);
  Checker& checker = lister;
  Json::sax_parse(text, &checker, Json::input_format_t::json, /*strict=*/true,
                  /*ignore_comments=*/true);
  return lister.keys();
}

std::string JsonEntry::text() const {
  return value->is_string() ? value->get<std::string>() : value->dump();
}

std::optional<double> JsonEntry::number() const {
  return value->is_number() ? value->get<double>() : parse_number(text());
}

double JsonEntry::number_within(double least, double most) const {
  const auto found = number();
  if (!found || *found < least || *found > most) {
    throw expected(fmt::format("a number from {} to {}", least, most));
  }
  return *found;
}

std::int64_t JsonEntry::whole_within(double least, double most) const {
  const auto found = number();
  if (!found || *found < least || *found > most || *found != std::floor(*found)) {
    throw expected(fmt::format("a whole number from {} to {}", least, most));
  }
  return static_cast<std::int64_t>(*found);
}

std::vector<JsonEntry> JsonEntry::entries() const {
  if (!value->is_object()) {
    throw expected("an object");
  }
  return entries_of(*value, source);
}

std::vector<JsonEntry> JsonEntry::items() const {
  if (!value->is_array()) {
    throw expected("a list in square brackets");
  }
  if (value->size() > kMostReplaySteps) {
    throw UserError(fmt::format("{}: key {}: too long: the limit is {} entries", source,
                                excerpt(written_key), kMostReplaySteps));
  }
  std::vector<JsonEntry> found;
  for (const Json& item : *value) {
    found.push_back({source, written_key, key, &item});
  }
  return found;
}

bool JsonEntry::flag() const {
  const double found = parse_flag(text()).value_or(-1);
  if (found != 0 && found != 1) {
    throw expected("true or false");
  }
  return found == 1;
}

UserError JsonEntry::expected(std::string_view what) const {
  return UserError{fmt::format("{}: key {}: expected {}, found {}", source, excerpt(written_key),
                               what, excerpt(text()))};
}

std::string JsonEntry::unknown(std::span<const std::string_view> known_keys) const {
  return fmt::format("{}: unknown key {} has no effect; the nearest known key is \"{}\"", source,
                     excerpt(written_key), nearest_word(key, known_keys));
}

std::vector<JsonEntry> entries_of(const Json& object, std::string_view source) {
  std::vector<JsonEntry> entries;
  std::set<std::string> seen;
  for (auto item = object.begin(); item != object.end(); ++item) {
    entries.push_back({source, item.key(), folded(item.key()), &item.value()});
    if (!seen.insert(entries.back().key).second) {
      throw given_twice(source, entries.back().key);
    }
  }
  return entries;
}

std::vector<JsonEntry> versioned_entries(const Json& object, std::string_view source,
                                         std::string_view format, int newest_version) {
  std::vector<JsonEntry> rest;
  for (JsonEntry& entry : entries_of(object, source)) {
    if (entry.key == "version") {
      check_version(entry, newest_version);
    } else if (entry.key != "format") {
      rest.push_back(std::move(entry));
    } else if (folded(entry.text()) != format) {
      throw entry.expected(excerpt(format));
    }
  }
  return rest;
}

bool has_format(std::string_view text, std::string_view source, std::string_view format,
                std::span<const std::string_view> identifying_keys) {
  const Json object = parse_json_object(text, source);
  const std::vector<JsonEntry> entries = entries_of(object, source);
  if (const auto named = std::ranges::find(entries, "format", &JsonEntry::key);
      named != entries.end()) {
    return folded(named->text()) == format;
  }
  return std::ranges::any_of(entries, [&](const JsonEntry& entry) {
    return std::ranges::find(identifying_keys, entry.key) != identifying_keys.end();
  });
}

OrderedJson versioned_object(std::string_view format, int version) {
  return {{"format", format}, {"version", version}};
}

OrderedJson number_json(double number) {
  return parse_own_json(format_number(number));
}

std::string file_text(const OrderedJson& object) {
  return object.dump(2, ' ', /*ensure_ascii=*/false, OrderedJson::error_handler_t::replace) + "\n";
}

std::string compact_text(const Json& value) {
  return value.dump(-1, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace);
}

std::string compact_text(const OrderedJson& value) {
  return value.dump(-1, ' ', /*ensure_ascii=*/false, OrderedJson::error_handler_t::replace);
}

OrderedJson parse_own_json(std::string_view text) {
  return OrderedJson::parse(text);
}

bool is_valid_json(std::string_view text, bool with_comments) {
  const std::string blanked = with_trailing_commas_blanked(text);
  return Json::accept(blanked.empty() ? text : blanked, with_comments);
}

}  // namespace hangtime

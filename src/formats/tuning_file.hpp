// Reads and writes tuning files, each a flat JSON object. docs/formats.md describes the format.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/files.hpp"
#include "sim/tuning.hpp"

namespace hangtime {

// The key that tells a text editor where the schema is. It is preserved like an unknown key, but
// without a warning.
constexpr std::string_view kSchemaKey = "$schema";

struct TuningFile {
  Tuning values;
  std::string name;
  std::string notes;
  std::string based_on;                        // in a draft: the preset or file that was edited
  std::map<std::string, std::string> unknown;  // key as written → its value as JSON

  bool operator==(const TuningFile&) const = default;
};

// The two sides of an A/B comparison.
struct TuningPair {
  TuningFile a;
  std::optional<TuningFile> b{};
  bool is_on_b = false;

  bool operator==(const TuningPair&) const = default;
};

// Returns true if the JSON says that it is a tuning, or has no "format" and sets a parameter.
bool is_tuning(std::string_view text, std::string_view source);

// `source` names the text in messages.
TuningFile parse_tuning(std::string_view text, std::string_view source, Warnings& warnings);
TuningFile read_tuning(const fs::path& path, Warnings& warnings);

// Writes every key, in a form that reads back bit for bit.
std::string tuning_json(const TuningFile& file);

// Like tuning_json, but on one line, and with only what differs from the default.
std::string short_tuning_json(const TuningFile& file);

// Like tuning_json, but throws UserError if the result would be too large to open again.
std::string exported_json(const TuningFile& file);

// The JSON Schema of what tuning_json writes, with every key optional.
std::string tuning_schema();

// Returns true if the text is JSON with comments, which would be lost by saving over it.
bool has_comments(std::string_view json_text);

// Rescales a tuning for a level whose tiles are `tile_size` px. Throws UserError if a scaled value
// is outside its parameter's limits.
Tuning in_level_pixels(const Tuning& tuning, double tile_size);

}  // namespace hangtime

// The tuning file: one flat JSON object. docs/formats.md describes it.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/files.hpp"
#include "sim/tuning.hpp"

namespace hangtime {

// By which an editor finds the schema. It is kept as an unknown key is, with no warning.
constexpr std::string_view kSchemaKey = "$schema";

struct TuningFile {
  Tuning values;
  std::string name;
  std::string notes;
  std::string based_on;                        // in a draft: the preset or file that was edited
  std::map<std::string, std::string> unknown;  // key as written → its value as JSON

  bool operator==(const TuningFile&) const = default;
};

// `source` names the text in messages.
TuningFile parse_tuning(std::string_view text, std::string_view source, Warnings& warnings);
TuningFile read_tuning(const fs::path& path, Warnings& warnings);

// Holds every key, and reads back bit for bit.
std::string tuning_json(const TuningFile& file);

// The same, for the user to keep. Throws UserError if it would be too large to open again.
std::string exported_json(const TuningFile& file);

// The JSON Schema of what tuning_json writes, with every key optional.
std::string tuning_schema();

// Whether the text is JSON that holds comments, which tuning_json does not carry over.
bool has_comments(std::string_view json_text);

// In the pixels of a level with this tile. Throws UserError if no file could hold the result.
Tuning in_level_pixels(const Tuning& tuning, double tile_size);

}  // namespace hangtime

#include "formats/tuning_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "base/json.hpp"
#include "base/limits.hpp"
#include "formats/parameter_text.hpp"

namespace hangtime {
namespace {

constexpr std::string_view kTuningFormat = "hangtime-tuning";
constexpr int kTuningVersion = 1;
constexpr std::string_view kStepRateKey = "steps_per_second";
constexpr std::string_view kUnitsKey = "units";
constexpr std::string_view kUnits =
    "lengths px, speeds px/frame, accelerations px/frame^2, times frames; +y is down";

using TextKey = std::pair<std::string_view, std::string TuningFile::*>;
constexpr std::array kTextKeys{TextKey{"name", &TuningFile::name},
                               TextKey{"notes", &TuningFile::notes},
                               TextKey{"based_on", &TuningFile::based_on}};

std::vector<std::string_view> known_keys() {
  std::vector<std::string_view> keys = parameter_keys();
  keys.insert(keys.end(), {"format", "version", kStepRateKey, kUnitsKey});
  for (const TextKey& text_key : kTextKeys) {
    keys.push_back(text_key.first);
  }
  return keys;
}

// Reads one entry into `file`. Returns false if the key is unknown.
bool read_entry(TuningFile& file, const JsonEntry& entry) {
  if (const Parameter* parameter = find_parameter(entry.key)) {
    const auto value = parse_value(*parameter, entry.text());
    if (!value) {
      throw entry.expected(accepted_values(*parameter));
    }
    set_value(file.values, *parameter, *value);
    return true;
  }
  if (const auto text_key = std::ranges::find(kTextKeys, entry.key, &TextKey::first);
      text_key != kTextKeys.end()) {
    file.*text_key->second = entry.text_or_empty();
    return true;
  }
  if (entry.key == kStepRateKey && entry.number() != kStepsPerSecond) {
    throw entry.expected(fmt::format("{}, the only step rate", kStepsPerSecond));
  }
  return entry.key == kStepRateKey || entry.key == kUnitsKey;
}

std::string json_string(std::string_view text) {
  return compact_text(Json(text));
}

OrderedJson schema_of(const Parameter& parameter) {
  constexpr std::array kTypes{"number", "integer", "boolean"};  // in Parameter::field's order
  const auto literal = [&](double value) { return parse_own_json(format_value(parameter, value)); };
  OrderedJson schema{{"title", parameter.label},
                     {"description", parameter.help},
                     {"type", kTypes[parameter.field.index()]},
                     {"default", literal(value_of(Tuning{}, parameter))}};
  if (parameter.dimension != Dimension::flag) {
    const bool is_signed = parameter.dimension == Dimension::upward_speed;
    schema["minimum"] = literal(is_signed ? -parameter.limits.max : parameter.limits.min);
    schema["maximum"] = literal(parameter.limits.max);
    schema["x-unit"] = unit_of(parameter.dimension);
  }
  schema["x-group"] = parameter.group;
  return schema;
}

}  // namespace

bool is_tuning(std::string_view text, std::string_view source) {
  return has_format(text, source, kTuningFormat, parameter_keys());
}

TuningFile parse_tuning(std::string_view text, std::string_view source, Warnings& warnings) {
  const Json object = parse_json_object(text, source);
  const std::vector<std::string_view> known = known_keys();
  TuningFile file;
  for (const JsonEntry& entry : versioned_entries(object, source, kTuningFormat, kTuningVersion)) {
    if (!read_entry(file, entry)) {
      if (entry.written_key != kSchemaKey) {
        warnings.push_back(entry.unknown(known));
      }
      file.unknown[entry.written_key] = compact_text(*entry.value);
    }
  }
  return file;
}

TuningFile read_tuning(const fs::path& path, Warnings& warnings) {
  return parse_tuning(read_text(path, kMostJsonBytes), path.string(), warnings);
}

// Written line by line, because the library would sort the keys and write 8 as 8.0.
std::string tuning_json(const TuningFile& file) {
  std::vector<std::string> lines;
  const auto add = [&](std::string_view key, const std::string& json_value) {
    lines.push_back(fmt::format("  {}: {}", json_string(key), json_value));
  };
  add("format", json_string(kTuningFormat));
  add("version", std::to_string(kTuningVersion));
  add(kStepRateKey, std::to_string(kStepsPerSecond));
  add(kUnitsKey, json_string(kUnits));
  for (const auto& [key, field] : kTextKeys) {
    if (!(file.*field).empty()) {
      add(key, json_string(file.*field));
    }
  }
  for (const Parameter& parameter : parameters()) {
    add(parameter.key, format_value(parameter, value_of(file.values, parameter)));
  }
  for (const auto& [key, json_value] : file.unknown) {
    add(key, json_value);
  }
  return fmt::format("{{\n{}\n}}\n", fmt::join(lines, ",\n"));
}

std::string short_tuning_json(const TuningFile& file) {
  OrderedJson object = parse_own_json(tuning_json(file));
  const OrderedJson defaults = parse_own_json(tuning_json({}));
  for (const auto& [key, value] : defaults.items()) {
    if (object[key] == value) {
      object.erase(key);
    }
  }
  return compact_text(object);
}

std::string exported_json(const TuningFile& file) {
  std::string text = tuning_json(file);
  if (text.size() > kMostJsonBytes) {
    throw UserError(fmt::format(
        "can't export this tuning: with every key written out it would be {} bytes over the {} MiB "
        "that can be opened again. Shorten its notes, or remove its unknown keys",
        text.size() - kMostJsonBytes, kMostJsonBytes / kMebibyte));
  }
  return text;
}

std::string tuning_schema() {
  OrderedJson keys{{"format", {{"const", kTuningFormat}}},
                   {"version", {{"const", kTuningVersion}}},
                   {kStepRateKey, {{"const", kStepsPerSecond}}},
                   {kUnitsKey, {{"type", "string"}}}};
  for (const TextKey& text_key : kTextKeys) {
    keys[std::string(text_key.first)] = {{"type", "string"}};
  }
  for (const Parameter& parameter : parameters()) {
    keys[std::string(parameter.key)] = schema_of(parameter);
  }
  return file_text({{kSchemaKey, "http://json-schema.org/draft-07/schema#"},
                    {"title", "Hangtime tuning"},
                    {"description", fmt::format("Every key is optional. A negative speed means the "
                                                "same as the positive one. Units: {}.",
                                                kUnits)},
                    {"type", "object"},
                    {"properties", keys}});
}

bool has_comments(std::string_view json_text) {
  return !is_valid_json(json_text, /*with_comments=*/false) &&
         is_valid_json(json_text, /*with_comments=*/true);
}

Tuning in_level_pixels(const Tuning& tuning, double tile_size) {
  const Tuning scaled = scaled_to_tile(tuning, tile_size);
  for (const Parameter& parameter : parameters()) {
    const std::string value = format_value(parameter, value_of(scaled, parameter));
    if (!parse_value(parameter, value)) {
      throw UserError(fmt::format("can't export for tiles of {} px: {} would be {}, and must be {}",
                                  tile_size, parameter.key, value, accepted_values(parameter)));
    }
  }
  return scaled;
}

}  // namespace hangtime

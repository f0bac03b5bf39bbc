#include "io/bindings_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/json.hpp"
#include "io/text.hpp"

namespace hangtime {
namespace {

constexpr std::string_view kBindingsFormat = "hangtime-bindings";
constexpr int kBindingsVersion = 1;
constexpr double kWidestDeadZone = 0.9;
constexpr auto kBindingsKeys =
    std::to_array<std::string_view>({"keyboard", "gamepad", "dead_zone", "format", "version"});

// One name, or a list of them. The key "1" may be written without quotes.
std::vector<std::string> names_in(const JsonEntry& entry) {
  std::vector<std::string> names;
  for (const Json& name : entry.value->is_array() ? *entry.value : Json::array({*entry.value})) {
    if (!name.is_string() && !name.is_number_unsigned()) {
      throw entry.expected("a list of names in quotes");
    }
    names.emplace_back(trim(name.is_string() ? name.get<std::string>() : name.dump()));
  }
  return names;
}

std::map<Action, std::vector<std::string>> read_device(const JsonEntry& device,
                                                       Warnings& warnings) {
  if (!device.value->is_object()) {
    throw device.expected("an object that lists names for each action");
  }
  std::map<Action, std::vector<std::string>> names;
  for (const JsonEntry& entry : entries_of(*device.value, device.source)) {
    const auto* action = std::ranges::find(kActionNames, entry.key);
    if (action == kActionNames.end()) {
      warnings.push_back(entry.unknown(kActionNames));
    } else {
      names[static_cast<Action>(action - kActionNames.begin())] = names_in(entry);
    }
  }
  return names;
}

double read_dead_zone(const JsonEntry& entry) {
  const double share = entry.number().value_or(-1);
  if (share < 0 || share > kWidestDeadZone) {
    throw entry.expected(fmt::format("a number from 0 to {}", kWidestDeadZone));
  }
  return share;
}

}  // namespace

BindingsFile parse_bindings(std::string_view text, std::string_view source, Warnings& warnings) {
  const Json object = parse_json_object(text, source);
  BindingsFile file;
  for (const JsonEntry& entry :
       versioned_entries(object, source, kBindingsFormat, kBindingsVersion)) {
    if (entry.key == "keyboard") {
      file.keyboard = read_device(entry, warnings);
    } else if (entry.key == "gamepad") {
      file.gamepad = read_device(entry, warnings);
    } else if (entry.key == "dead_zone") {
      file.dead_zone = read_dead_zone(entry);
    } else {
      warnings.push_back(entry.unknown(kBindingsKeys));
    }
  }
  return file;
}

bool is_bindings(std::string_view text, std::string_view source) {
  const Json object = parse_json_object(text, source);
  const std::vector<JsonEntry> entries = entries_of(object, source);
  const auto format = std::ranges::find(entries, "format", &JsonEntry::key);
  if (format != entries.end()) {
    return folded(format->text()) == kBindingsFormat;
  }
  return std::ranges::any_of(entries, [](const JsonEntry& entry) {
    return std::ranges::find(kBindingsKeys, entry.key) != kBindingsKeys.end() &&
           entry.key != "version";
  });
}

}  // namespace hangtime

#include "formats/bindings_file.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "base/text.hpp"

namespace hangtime {
namespace {

constexpr std::string_view kBindingsFormat = "hangtime-bindings";
constexpr int kBindingsVersion = 1;
constexpr auto kBindingsKeys =
    std::to_array<std::string_view>({"keyboard", "gamepad", "dead_zone", "format", "version"});

// Accepts one name or a list of names. A digit key such as 1 may be written without quotes.
std::vector<std::string> names_in(const JsonEntry& entry) {
  std::vector<std::string> names;
  for (const Json& name : entry.value->is_array() ? *entry.value : Json::array({*entry.value})) {
    if (!name.is_string() && !name.is_number_unsigned()) {
      throw entry.expected("a list of names in quotes");
    }
    names.emplace_back(trim(name.is_string() ? name.get<std::string>() : compact_text(name)));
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
    const auto action = std::ranges::find(kActionNames, entry.key);
    if (action == kActionNames.end()) {
      warnings.push_back(entry.unknown(kActionNames));
    } else {
      names[static_cast<Action>(action - kActionNames.begin())] = names_in(entry);
    }
  }
  return names;
}

OrderedJson device_json(const std::map<Action, std::vector<std::string>>& names) {
  OrderedJson object = OrderedJson::object();
  for (const auto& [action, action_names] : names) {
    object[std::string(kActionNames[index_of(action)])] = action_names;
  }
  return object;
}

std::string bindings_json(const BindingsFile& file) {
  OrderedJson object = versioned_object(kBindingsFormat, kBindingsVersion);
  if (file.dead_zone) {
    object["dead_zone"] = *file.dead_zone;
  }
  object["keyboard"] = device_json(file.keyboard);
  object["gamepad"] = device_json(file.gamepad);
  return file_text(object);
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
      file.dead_zone = entry.number_within(0, kWidestDeadZone);
    } else {
      warnings.push_back(entry.unknown(kBindingsKeys));
    }
  }
  return file;
}

void save_bindings(const LockedPreference& locked, const BindingsFile& file, Warnings& warnings) {
  const auto rewritten = [](std::string_view text) {
    Warnings shown_when_read;
    return bindings_json(parse_bindings(text, "", shown_when_read));
  };
  locked.save(bindings_json(file), rewritten, warnings);
}

bool is_bindings(std::string_view text, std::string_view source) {
  constexpr auto kIdentifyingKeys =
      std::to_array<std::string_view>({"keyboard", "gamepad", "dead_zone"});
  return has_format(text, source, kBindingsFormat, kIdentifyingKeys);
}

}  // namespace hangtime

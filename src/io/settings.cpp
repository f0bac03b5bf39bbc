#include "io/settings.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "io/json.hpp"
#include "io/limits.hpp"
#include "io/preferences.hpp"
#include "io/text.hpp"

namespace hangtime {
namespace {

constexpr std::string_view kSettingsFormat = "hangtime-settings";
constexpr int kSettingsVersion = 1;

using Switch = std::pair<std::string_view, bool Settings::*>;
constexpr std::array kSwitches{Switch{"muted", &Settings::muted},
                               Switch{"fullscreen", &Settings::fullscreen},
                               Switch{"show_aids", &Settings::show_aids}};
constexpr auto kSettingsKeys =
    std::to_array<std::string_view>({"volume", "muted", "fullscreen", "show_aids", "level"});

Settings parse_settings(std::string_view text, std::string_view source, Warnings& warnings) {
  const Json object = parse_json_object(text, source);
  Settings settings;
  for (const JsonEntry& entry :
       versioned_entries(object, source, kSettingsFormat, kSettingsVersion)) {
    if (const auto* flag = std::ranges::find(kSwitches, entry.key, &Switch::first);
        flag != kSwitches.end()) {
      settings.*flag->second = entry.flag();
    } else if (entry.key == "volume") {
      settings.volume = entry.number_within(0, 1);
    } else if (entry.key == "level") {
      settings.level = trim(entry.text());
    } else {
      warnings.push_back(entry.unknown(kSettingsKeys));
    }
  }
  return settings;
}

std::string settings_json(const Settings& settings) {
  OrderedJson object = versioned_object(kSettingsFormat, kSettingsVersion);
  object["volume"] = settings.volume;
  for (const auto& [key, field] : kSwitches) {
    object[std::string(key)] = settings.*field;
  }
  object["level"] = settings.level;
  return file_text(object);
}

}  // namespace

Settings read_settings(const fs::path& path, Warnings& warnings) {
  return is_file(path) ? parse_settings(read_text(path, kMostJsonBytes), path.string(), warnings)
                       : Settings{};
}

void save_settings(const fs::path& path, const Settings& settings, Warnings& warnings) {
  const auto rewritten = [](std::string_view text) {
    Warnings shown_when_read;
    return settings_json(parse_settings(text, "", shown_when_read));
  };
  save_preference(path, settings_json(settings), rewritten, warnings);
}

}  // namespace hangtime

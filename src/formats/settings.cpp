#include "formats/settings.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/json.hpp"
#include "base/limits.hpp"
#include "base/preferences.hpp"
#include "base/text.hpp"

namespace hangtime {
namespace {

constexpr std::string_view kSettingsFormat = "hangtime-settings";
constexpr int kSettingsVersion = 1;

using Switch = std::pair<std::string_view, bool Settings::*>;
constexpr std::array kSwitches{Switch{"muted", &Settings::muted},
                               Switch{"fullscreen", &Settings::fullscreen},
                               Switch{"show_aids", &Settings::show_aids},
                               Switch{"show_arcs", &Settings::show_arcs},
                               Switch{"show_standing_arcs", &Settings::show_standing_arcs},
                               Switch{"show_trail", &Settings::show_trail},
                               Switch{"show_grid", &Settings::show_grid},
                               Switch{"show_hitbox", &Settings::show_hitbox},
                               Switch{"show_velocity", &Settings::show_velocity},
                               Switch{"show_timeline", &Settings::show_timeline},
                               Switch{"show_ghost", &Settings::show_ghost},
                               Switch{"show_route", &Settings::show_route},
                               Switch{"show_collision", &Settings::show_collision},
                               Switch{"show_move_arcs", &Settings::show_move_arcs},
                               Switch{"show_readout", &Settings::show_readout},
                               Switch{"last_direction_wins", &Settings::last_direction_wins},
                               Switch{"offers_tour", &Settings::offers_tour}};

// Other keys are written only when they differ from their defaults. A file without those keys then
// round-trips unchanged, so LockedPreference::save doesn't take it for a hand-edited file.
constexpr auto kAlwaysWritten =
    std::to_array<std::string_view>({"volume", "muted", "fullscreen", "show_aids", "level"});

constexpr std::array<std::string_view, kEngineNames.size()> kFolderKeys{
    "gamemaker_folder", "godot_folder", "unity_folder"};

std::string rate_key(std::size_t engine) {
  return std::string(kEngineNames[engine]) + "_rate";
}

std::string order_key(std::size_t engine) {
  return std::string(kEngineNames[engine]) + "_order";
}

OrderedJson every_setting(const Settings& settings) {
  OrderedJson object{{"volume", settings.volume}};
  for (const auto& [key, field] : kSwitches) {
    object[std::string(key)] = settings.*field;
  }
  object["level"] = settings.level;
  object["units"] = kUnitSystemNames[static_cast<std::size_t>(settings.units.system)];
  object["pixels_per_metre"] = settings.units.pixels_per_metre;
  object["engine"] = kEngineNames[index_of(settings.engine)];
  for (std::size_t engine = 0; engine < kFolderKeys.size(); ++engine) {
    object[std::string(kFolderKeys[engine])] = settings.engine_folders[engine];
    const Stepping& stepping = settings.stepping[engine];
    object[rate_key(engine)] = stepping.rate;
    object[order_key(engine)] = kStepOrderNames[static_cast<std::size_t>(stepping.order)];
  }
  object["pixels_per_unit"] = settings.units.pixels_per_unit.value_or(0);
  return object;
}

std::string unknown_setting(const JsonEntry& entry) {
  const OrderedJson all = every_setting({});
  std::vector<std::string_view> keys;
  for (auto item = all.begin(); item != all.end(); ++item) {
    keys.emplace_back(item.key());
  }
  return entry.unknown(keys);
}

UnitSystem read_unit_system(const JsonEntry& entry) {
  const auto name = std::ranges::find(kUnitSystemNames, folded(entry.text()));
  if (name == kUnitSystemNames.end()) {
    throw entry.expected("px/frame, px/s, units/s, tiles/s or m/s");
  }
  return static_cast<UnitSystem>(name - kUnitSystemNames.begin());
}

// Reads the entry if it is a script's step rate or order. Returns false for any other key.
bool read_stepping(Settings& settings, const JsonEntry& entry) {
  for (std::size_t engine = 0; engine < kEngineNames.size(); ++engine) {
    Stepping& stepping = settings.stepping[engine];
    if (entry.key == rate_key(engine)) {
      stepping.rate = entry.number_within(kStepRateLimits.min, kStepRateLimits.max);
      return true;
    }
    if (entry.key == order_key(engine)) {
      const auto name = std::ranges::find(kStepOrderNames, folded(entry.text()));
      if (name == kStepOrderNames.end()) {
        throw entry.expected("gravity-first or jump-first");
      }
      stepping.order = static_cast<StepOrder>(name - kStepOrderNames.begin());
      return true;
    }
  }
  return false;
}

// Reads the entry if it is an engine export setting. Returns false for any other key.
bool read_engine_setting(Settings& settings, const JsonEntry& entry) {
  const auto folder = std::ranges::find(kFolderKeys, entry.key);
  if (folder != kFolderKeys.end()) {
    settings.engine_folders[static_cast<std::size_t>(folder - kFolderKeys.begin())] =
        entry.text_or_empty();
  } else if (entry.key == "pixels_per_unit") {
    settings.units.pixels_per_unit =
        entry.number_within(kPixelsPerUnitLimits.min, kPixelsPerUnitLimits.max);
  } else if (entry.key == "engine") {
    const auto engine = engine_named(folded(entry.text()));
    if (!engine) {
      throw entry.expected("gamemaker, godot or unity");
    }
    settings.engine = *engine;
  } else {
    return read_stepping(settings, entry);
  }
  return true;
}

Settings parse_settings(std::string_view text, std::string_view source, Warnings& warnings) {
  const Json object = parse_json_object(text, source);
  Settings settings;
  for (const JsonEntry& entry :
       versioned_entries(object, source, kSettingsFormat, kSettingsVersion)) {
    if (const auto flag = std::ranges::find(kSwitches, entry.key, &Switch::first);
        flag != kSwitches.end()) {
      settings.*flag->second = entry.flag();
    } else if (entry.key == "volume") {
      settings.volume = entry.number_within(0, 1);
    } else if (entry.key == "level") {
      settings.level = trim(entry.text_or_empty());
    } else if (entry.key == "units") {
      settings.units.system = read_unit_system(entry);
    } else if (entry.key == "pixels_per_metre") {
      settings.units.pixels_per_metre =
          entry.number_within(kPixelsPerUnitLimits.min, kPixelsPerUnitLimits.max);
    } else if (!read_engine_setting(settings, entry)) {
      warnings.push_back(unknown_setting(entry));
    }
  }
  return settings;
}

// `all` is an object with every key, as every_setting returns.
std::string settings_json(const OrderedJson& all) {
  OrderedJson object = versioned_object(kSettingsFormat, kSettingsVersion);
  const OrderedJson defaults = every_setting({});
  for (auto item = all.begin(); item != all.end(); ++item) {
    if (item.value() != defaults[item.key()] ||
        std::ranges::count(kAlwaysWritten, item.key()) != 0) {
      object[item.key()] = item.value();
    }
  }
  return file_text(object);
}

}  // namespace

Settings read_settings(const fs::path& path, Warnings& warnings) {
  return is_file(path) ? parse_settings(read_text(path, kMostJsonBytes), path.string(), warnings)
                       : Settings{};
}

void save_settings(const fs::path& path, const Settings& before, const Settings& after,
                   Warnings& warnings) {
  const LockedPreference file(path);
  Warnings shown_when_read;
  const OrderedJson all_before = every_setting(before);
  const OrderedJson all_after = every_setting(after);
  OrderedJson stored = all_before;
  if (is_file(path)) {
    warn_on_error(shown_when_read,
                  [&] { stored = every_setting(read_settings(path, shown_when_read)); });
  }
  for (auto item = stored.begin(); item != stored.end(); ++item) {
    apply_change(all_before[item.key()], all_after[item.key()], item.value());
  }
  const auto rewritten = [&](std::string_view text) {
    return settings_json(every_setting(parse_settings(text, "", shown_when_read)));
  };
  file.save(settings_json(stored), rewritten, warnings);
}

}  // namespace hangtime

#include "workbench/settings_store.hpp"

#include <utility>

#include "base/preferences.hpp"

namespace hangtime {

SettingsStore::SettingsStore(const fs::path& preferences, Warnings& warnings)
    : path_(preference_path(preferences, "settings.json")) {
  warn_on_error(warnings, [&] { settings_ = read_settings(path_, warnings); });
  saved_ = settings_;
}

// A change that can't be saved is reported once, and is retried with the next change.
void SettingsStore::save_changes(const Settings& settings, Warnings& warnings) {
  if (std::exchange(settings_, settings) != settings && !path_.empty()) {
    warn_on_error(warnings, [&] {
      save_settings(path_, saved_, settings, warnings);
      saved_ = settings;
    });
  }
}

}  // namespace hangtime

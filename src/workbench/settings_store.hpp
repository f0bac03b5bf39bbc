// The user's settings file: read at the start, and written again when a setting changes.
#pragma once

#include "formats/settings.hpp"

namespace hangtime {

// A file that can't be read or written gets a warning, and the game goes on.
class SettingsStore {
 public:
  // `preferences` is the preferences folder. If the path is empty, nothing is saved.
  SettingsStore(const fs::path& preferences, Warnings& warnings);

  // Returns the settings as last read, or as last passed to save_changes().
  [[nodiscard]] const Settings& settings() const { return settings_; }

  // Saves the settings that changed in this window, and preserves any that another window has saved
  // meanwhile.
  void save_changes(const Settings& settings, Warnings& warnings);

 private:
  fs::path path_;
  Settings settings_;
  Settings saved_;  // the settings at the last successful save
};

}  // namespace hangtime

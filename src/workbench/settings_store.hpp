// The user's settings file: read at the start, and written again when a setting changes.
#pragma once

#include "formats/settings.hpp"

namespace hangtime {

// A file that can't be read or written gets a warning, and the game goes on.
class SettingsStore {
 public:
  // `preferences` is a folder. If it is empty, nothing is kept.
  SettingsStore(const fs::path& preferences, Warnings& warnings);

  // As last read or kept.
  [[nodiscard]] const Settings& settings() const { return settings_; }

  // Saves what has changed in this window, and leaves what another has saved meanwhile.
  void keep(const Settings& settings, Warnings& warnings);

 private:
  fs::path path_;
  Settings settings_;
  Settings saved_;  // as of the last save that worked
};

}  // namespace hangtime

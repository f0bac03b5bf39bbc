// The settings and the bindings that one running copy of the game keeps.
#pragma once

#include "platform/bindings_store.hpp"
#include "support/sdl_events.hpp"
#include "workbench/settings_store.hpp"

namespace hangtime {

class UserFiles {
 public:
  UserFiles(const fs::path& folder, Warnings& warnings)
      : settings_(folder, warnings), bindings_(folder, shipped_bindings(), {}, warnings) {}

  [[nodiscard]] const Settings& settings() const { return settings_.settings(); }
  [[nodiscard]] const Bindings& bindings() const { return bindings_.bindings(); }

  void keep(const Settings& settings, const Bindings& bindings, Warnings& warnings) {
    settings_.save_changes(settings, warnings);
    bindings_.save_changes(bindings, warnings);
  }

 private:
  SettingsStore settings_;
  BindingsStore bindings_;
};

}  // namespace hangtime

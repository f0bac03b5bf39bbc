// The user's settings and bindings: read at the start, and written again when they change.
#pragma once

#include "game/bindings.hpp"
#include "io/settings.hpp"

namespace hangtime {

// A file that can't be read or written gets a warning, and the game goes on.
class UserFiles {
 public:
  // With an empty `folder` nothing is kept. Bindings `given` on the command line are used in
  // place of the user's own, which are then left alone.
  UserFiles(fs::path folder, Bindings shipped, const std::optional<Bindings>& given,
            Warnings& warnings);

  // Empty without a folder.
  [[nodiscard]] fs::path path_of(std::string_view name) const;

  // As last read or kept.
  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] const Bindings& bindings() const { return bindings_; }
  [[nodiscard]] const Bindings& shipped_bindings() const { return shipped_; }

  // Saves what has changed in this window, and leaves what another has saved meanwhile.
  void keep(const Settings& settings, const Bindings& bindings, Warnings& warnings);

 private:
  void save_rebinding(Warnings& warnings);

  fs::path folder_;
  fs::path bindings_path_;
  Bindings shipped_;
  Bindings bindings_;
  Settings settings_;
  // This window's own, as of the last save that worked.
  Bindings saved_bindings_;
  Settings saved_settings_;
};

}  // namespace hangtime

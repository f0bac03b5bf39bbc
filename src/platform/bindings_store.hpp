// The user's bindings file: read at the start, and written again when a control is rebound.
#pragma once

#include <optional>

#include "platform/bindings.hpp"

namespace hangtime {

// A file that can't be read or written gets a warning, and the game goes on.
class BindingsStore {
 public:
  // `preferences` is the preferences folder. If the path is empty, nothing is saved. Bindings
  // `given` on the command line are used instead of the user's file, which is then never written.
  BindingsStore(const fs::path& preferences, Bindings shipped, const std::optional<Bindings>& given,
                Warnings& warnings);

  // Returns the bindings as last read, or as last passed to save_changes().
  [[nodiscard]] const Bindings& bindings() const { return bindings_; }
  [[nodiscard]] const Bindings& shipped() const { return shipped_; }

  // Saves the bindings that changed in this window, and preserves any that another window has saved
  // meanwhile.
  void save_changes(const Bindings& bindings, Warnings& warnings);

 private:
  void save(Warnings& warnings);

  fs::path path_;
  Bindings shipped_;
  Bindings bindings_;
  Bindings saved_;  // the bindings at the last successful save
};

}  // namespace hangtime

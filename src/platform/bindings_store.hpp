// The user's bindings file: read at the start, and written again when a control is rebound.
#pragma once

#include <optional>

#include "platform/bindings.hpp"

namespace hangtime {

// A file that can't be read or written gets a warning, and the game goes on.
class BindingsStore {
 public:
  // `preferences` is a folder. If it is empty, nothing is kept. Bindings `given` on the command
  // line are used in place of the user's own, which are then left alone.
  BindingsStore(const fs::path& preferences, Bindings shipped, const std::optional<Bindings>& given,
                Warnings& warnings);

  // As last read or kept.
  [[nodiscard]] const Bindings& bindings() const { return bindings_; }
  [[nodiscard]] const Bindings& shipped() const { return shipped_; }

  // Saves what has changed in this window, and leaves what another has saved meanwhile.
  void keep(const Bindings& bindings, Warnings& warnings);

 private:
  void save(Warnings& warnings);

  fs::path path_;
  Bindings shipped_;
  Bindings bindings_;
  Bindings saved_;  // as of the last save that worked
};

}  // namespace hangtime

// Says where the program must not write, whatever the user asks.
#pragma once

#include <utility>
#include <vector>

#include "base/shipped_files.hpp"

namespace hangtime {

class WriteGuard {
 public:
  explicit WriteGuard(const ShippedFiles& shipped)
      : read_only_{shipped.config(), shipped.assets()} {}

  // Makes check() refuse every other place too. Tests that click at random depend on it.
  void allow_only(std::vector<fs::path> folders) { writable_ = std::move(folders); }

  // Throws UserError if writing to `path` would change a shipped file.
  void check(const fs::path& path) const;

 private:
  std::vector<fs::path> read_only_;
  std::vector<fs::path> writable_;  // empty means anywhere
};

}  // namespace hangtime

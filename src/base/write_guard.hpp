// Protects the shipped presets and assets from being overwritten, even with --force.
#pragma once

#include <utility>
#include <vector>

#include "base/shipped_files.hpp"

namespace hangtime {

class WriteGuard {
 public:
  explicit WriteGuard(const ShippedFiles& shipped)
      : read_only_{shipped.config(), shipped.assets()} {}

  // Makes check() also refuse any path outside `folders`. Tests that click at random rely on this.
  void allow_only(std::vector<fs::path> folders) { writable_ = std::move(folders); }

  // Throws UserError if `path` is in a shipped folder, or is outside the allowed folders.
  void check(const fs::path& path) const;

 private:
  std::vector<fs::path> read_only_;
  std::vector<fs::path> writable_;  // empty means anywhere
};

}  // namespace hangtime

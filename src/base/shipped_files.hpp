// The paths of the assets, presets and other files that are installed with the program.
#pragma once

#include <string_view>
#include <utility>

#include "base/files.hpp"

namespace hangtime {

class ShippedFiles {
 public:
  // `root` holds assets/ and config/.
  explicit ShippedFiles(fs::path root) : root_(std::move(root)) {}
  // Finds the files relative to the executable, so an installation can be moved. Throws UserError
  // if they are missing.
  static ShippedFiles beside(const fs::path& program_folder);

  [[nodiscard]] fs::path assets() const { return root_ / "assets"; }
  [[nodiscard]] fs::path config() const { return root_ / "config"; }

  [[nodiscard]] fs::path levels() const { return assets() / "levels"; }
  [[nodiscard]] fs::path export_templates() const { return assets() / "exports"; }
  [[nodiscard]] fs::path presets() const { return config() / "presets"; }
  [[nodiscard]] fs::path bindings() const { return config() / "bindings.json"; }
  [[nodiscard]] fs::path sprite(std::string_view name) const;
  [[nodiscard]] fs::path sound(std::string_view name) const;
  // This file is missing if the build found no font.
  [[nodiscard]] fs::path font() const { return root_ / "font" / "panel.ttf"; }

 private:
  fs::path root_;
};

}  // namespace hangtime

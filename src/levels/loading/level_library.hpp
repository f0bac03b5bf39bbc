// The built-in levels, and opening a level of any kind by a built-in's name or a path.
#pragma once

#include <functional>
#include <string_view>
#include <utility>
#include <vector>

#include "base/error.hpp"
#include "base/files.hpp"
#include "levels/import/choices.hpp"
#include "levels/level.hpp"

namespace hangtime {

constexpr std::string_view kDefaultLevel = "foxglove-ridge";

class LevelLibrary {
 public:
  // `folder` holds the built-in levels. `preferences` gives the folder in which the user's choices
  // for imported levels are kept. Asking creates that folder, so it waits until one is opened.
  explicit LevelLibrary(fs::path folder, std::function<fs::path()> preferences = {})
      : folder_(std::move(folder)), preferences_(std::move(preferences)) {}

  // A file if there is one of that name, else a built-in. Empty means the default.
  [[nodiscard]] Level open(std::string_view file_or_name, const MapFlags& flags = {}) const;
  // A text room or, with the choices remembered for it, a Tiled or LDtk level.
  [[nodiscard]] Level open_text(const fs::path& path, std::string_view text,
                                const MapFlags& flags = {}) const;
  [[nodiscard]] Level open_built_in(std::string_view name, const MapFlags& flags = {}) const;
  // The one that a level's goal leads to: a file in its folder, else a built-in.
  [[nodiscard]] Level open_after(const LevelInfo& level) const;

  [[nodiscard]] fs::path built_in_path(std::string_view name) const;
  // The built-in text rooms in the order of play. One that can't be read gets a warning.
  std::vector<Level> campaign(Warnings& warnings) const;
  // The built-in levels that were made in an editor.
  [[nodiscard]] std::vector<fs::path> examples() const;
  // Empty without a preferences folder.
  [[nodiscard]] fs::path choices_file() const;

 private:
  [[nodiscard]] Level open_file(const fs::path& path, const MapFlags& flags = {}) const;

  fs::path folder_;
  std::function<fs::path()> preferences_;
};

}  // namespace hangtime

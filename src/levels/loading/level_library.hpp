// Lists the built-in levels, and opens a level of any format by built-in name or by path.
#pragma once

#include <functional>
#include <optional>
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
  // `folder` holds the built-in levels. `preferences` returns the folder where import choices are
  // saved. It is a callback because it creates that folder, which only imported levels need.
  explicit LevelLibrary(fs::path folder, std::function<fs::path()> preferences = {})
      : folder_(std::move(folder)), preferences_(std::move(preferences)) {}

  // Opens the argument as a file if it is a path, and otherwise as a built-in level. An empty
  // argument opens the default level.
  [[nodiscard]] Level open(std::string_view file_or_name, const MapFlags& flags = {}) const;
  // Parses `text` as a text room, or as a map with its remembered choices and its project's.
  [[nodiscard]] Level open_text(const fs::path& path, std::string_view text,
                                const MapFlags& flags = {}) const;
  [[nodiscard]] Level open_built_in(std::string_view name, const MapFlags& flags = {}) const;
  // Opens a built-in level as it was released before it grew, if it has such a version. Replays
  // that were recorded there need it.
  [[nodiscard]] std::optional<Level> open_earlier(std::string_view name) const;
  // Opens the level that follows `level`: a file in the same folder, or else a built-in level.
  [[nodiscard]] Level open_after(const LevelInfo& level) const;

  [[nodiscard]] fs::path built_in_path(std::string_view name) const;
  // Returns the built-in text rooms in play order. An unreadable room is skipped with a warning.
  std::vector<Level> campaign(Warnings& warnings) const;
  // The built-in levels that were made in an editor.
  [[nodiscard]] std::vector<fs::path> examples() const;
  // The file that remembers import choices, or an empty path if there is no preferences folder.
  [[nodiscard]] fs::path choices_file() const;

 private:
  [[nodiscard]] Level open_file(const fs::path& path, const MapFlags& flags = {}) const;

  fs::path folder_;
  std::function<fs::path()> preferences_;
};

}  // namespace hangtime

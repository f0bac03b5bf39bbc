// The files that come with Hangtime, the user's own presets and level choices, and the lookup of
// "a file or a built-in's name".
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "io/error.hpp"
#include "io/files.hpp"
#include "io/level.hpp"
#include "io/maps/choices.hpp"
#include "io/tuning_file.hpp"

namespace hangtime {

constexpr std::string_view kDefaultPreset = "default";
constexpr std::string_view kOwnPresetsFolder = "presets";  // in the preferences folder
constexpr std::string_view kDefaultLevel = "foxglove-ridge";

struct OpenedTuning {
  TuningFile file;
  std::string title;  // the preset's name or the file's
  fs::path path;      // empty for a preset
  std::string text;   // the file as it was read
};

struct Preset {
  std::string name;
  std::string notes;
  bool own = false;  // the user saved it
};

OpenedTuning open_tuning_text(const fs::path& path, std::string text, Warnings& warnings);
OpenedTuning open_tuning_file(const fs::path& path, Warnings& warnings);

class Shipped {
 public:
  // `root` holds assets/ and config/.
  explicit Shipped(fs::path root) : root_(std::move(root)) {}

  // Looks relative to the program alone, so an installed copy can be moved.
  static Shipped beside(const fs::path& program_folder);

  void find_own_presets_in(fs::path folder) { own_presets_ = std::move(folder); }

  // It is asked only when a Tiled or LDtk level is opened.
  void keep_choices_in(std::function<fs::path()> folder) { choices_folder_ = std::move(folder); }
  [[nodiscard]] fs::path choices_file() const;  // empty without a folder

  [[nodiscard]] fs::path sprite(std::string_view name) const;
  [[nodiscard]] fs::path sound(std::string_view name) const;
  [[nodiscard]] fs::path font() const;  // absent if the build found none
  [[nodiscard]] fs::path bindings() const;
  [[nodiscard]] fs::path export_templates() const { return root_ / "assets" / "exports"; }

  // The user's own, then the default, then the rest by name.
  [[nodiscard]] std::vector<Preset> presets() const;

  // Where a preset of this name is or would be saved. Throws if it can't be called that.
  [[nodiscard]] fs::path own_preset_path(std::string_view name) const;

  // Leaves out a shipped preset's notes, which would be untrue of an edited copy.
  OpenedTuning open_preset(std::string_view name, Warnings& warnings) const;

  // A file if there is one of that name, else a built-in. Empty means the default.
  OpenedTuning open_tuning(std::string_view file_or_name, Warnings& warnings) const;
  [[nodiscard]] Level open_level(std::string_view file_or_name, const MapFlags& flags = {}) const;

  // A text room or, with the choices remembered for it, a Tiled or LDtk level.
  [[nodiscard]] Level open_level_text(const fs::path& path, std::string_view text,
                                      const MapFlags& flags = {}) const;

  [[nodiscard]] Level open_built_in_level(std::string_view name, const MapFlags& flags = {}) const;
  [[nodiscard]] fs::path built_in_level_path(std::string_view name) const;

  // The one that its finish leads to: a file in its folder, else a built-in.
  [[nodiscard]] Level open_level_after(const LevelInfo& level) const;

  // The built-in text rooms in the order of play. One that can't be read gets a warning.
  std::vector<Level> levels(Warnings& warnings) const;

  // The built-in levels that were made in an editor.
  [[nodiscard]] std::vector<fs::path> examples() const;

  // Throws if writing to `path` would change what was shipped.
  void protect(const fs::path& path) const;

  // Makes protect() refuse every other place too. Tests that click at random depend on it.
  void allow_writes_only_in(std::vector<fs::path> folders) { writable_ = std::move(folders); }

 private:
  [[nodiscard]] Level open_level_file(const fs::path& path, const MapFlags& flags = {}) const;

  fs::path root_;
  fs::path own_presets_;
  std::function<fs::path()> choices_folder_;
  std::vector<fs::path> writable_;  // empty means anywhere
};

}  // namespace hangtime

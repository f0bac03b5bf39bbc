// The presets, shipped and the user's own, and opening a tuning by a preset's name or a path.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/error.hpp"
#include "base/files.hpp"
#include "formats/tuning_file.hpp"

namespace hangtime {

constexpr std::string_view kDefaultPreset = "default";
constexpr std::string_view kOwnPresetsFolder = "presets";  // in the preferences folder

struct OpenedTuning {
  TuningFile file;
  std::string title;  // the preset's name or the file's
  fs::path path;      // empty for a preset
  std::string text;   // the file as it was read
};

OpenedTuning open_tuning_text(const fs::path& path, std::string text, Warnings& warnings);
OpenedTuning open_tuning_file(const fs::path& path, Warnings& warnings);

struct Preset {
  std::string name;
  std::string notes;
  bool own = false;  // the user saved it
};

class PresetLibrary {
 public:
  // Both are folders. With an empty `own` the user has no presets, and can't save one.
  explicit PresetLibrary(fs::path shipped, fs::path own = {})
      : shipped_(std::move(shipped)), own_(std::move(own)) {}

  // The user's own, then the default, then the rest by name.
  [[nodiscard]] std::vector<Preset> list() const;
  // Where a preset of this name is or would be saved. Throws if it can't be called that.
  [[nodiscard]] fs::path own_path(std::string_view name) const;

  // Leaves out a shipped preset's notes, which would be untrue of an edited copy.
  OpenedTuning open_preset(std::string_view name, Warnings& warnings) const;
  // A file if there is one of that name, else a preset. Empty means the default.
  OpenedTuning open(std::string_view file_or_name, Warnings& warnings) const;

 private:
  fs::path shipped_;
  fs::path own_;
};

}  // namespace hangtime

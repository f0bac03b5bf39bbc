// Lists the shipped and user-saved presets, and opens a tuning by preset name or by path.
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
  std::string title;         // the preset's name or the file's
  fs::path path;             // empty for a preset
  std::string text;          // the file as it was read
  bool is_received = false;  // it came in a link or was pasted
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
  // Both arguments are folders. If `own` is empty, the user has no presets and can't save any.
  explicit PresetLibrary(fs::path shipped, fs::path own = {})
      : shipped_(std::move(shipped)), own_(std::move(own)) {}

  // Lists the user's presets, then the default, then the other shipped presets by name.
  [[nodiscard]] std::vector<Preset> list() const;
  // Returns the path for the user's preset of this name, whether or not it exists yet. Throws
  // UserError if the name is invalid or taken by a shipped preset.
  [[nodiscard]] fs::path own_path(std::string_view name) const;

  // Leaves out a shipped preset's notes, which would be untrue of an edited copy.
  OpenedTuning open_preset(std::string_view name, Warnings& warnings) const;
  // Opens the argument as a file if it is a path, and otherwise as a preset. An empty argument
  // opens the default preset.
  OpenedTuning open(std::string_view file_or_name, Warnings& warnings) const;

 private:
  fs::path shipped_;
  fs::path own_;
};

}  // namespace hangtime

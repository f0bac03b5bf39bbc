#include "formats/preset_library.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "base/limits.hpp"
#include "base/named_files.hpp"
#include "base/os.hpp"
#include "base/text.hpp"
#include "formats/sprite_sheet.hpp"

namespace hangtime {
namespace {

std::vector<fs::path> presets_in(const fs::path& folder) {
  return files_in(folder, ".json");
}

Preset preset_in(const fs::path& file, bool own) {
  Preset preset{file.stem().string(), {}, own};
  try {
    Warnings shown_when_opened;
    preset.notes = read_tuning(file, shown_when_opened).notes;
  } catch (const UserError& error) {
    preset.notes = error.what();
  }
  return preset;
}

}  // namespace

OpenedTuning open_tuning_text(const fs::path& path, std::string text, Warnings& warnings) {
  if (is_sprite_sheet(text)) {
    throw UserError(path.string() +
                    ": this describes a sprite sheet, and is no tuning. To play as that "
                    "character, drop it on the game's window");
  }
  TuningFile file = parse_tuning(text, path.string(), warnings);
  return {std::move(file), path.filename().string(), full_path(path), std::move(text)};
}

OpenedTuning open_tuning_file(const fs::path& path, Warnings& warnings) {
  return open_tuning_text(path, read_text(path, kMostJsonBytes), warnings);
}

std::vector<Preset> PresetLibrary::list() const {
  std::vector<Preset> presets;
  const std::vector<fs::path> own = presets_in(own_);
  std::ranges::transform(own, std::back_inserter(presets),
                         [](const fs::path& file) { return preset_in(file, true); });
  for (const fs::path& file : presets_in(shipped_)) {
    if (file_named(file.stem().string(), own).empty()) {
      presets.push_back(preset_in(file, false));
    }
  }
  std::stable_partition(presets.begin(), presets.end(),
                        [](const Preset& p) { return p.own || p.name == kDefaultPreset; });
  return presets;
}

fs::path PresetLibrary::own_path(std::string_view name) const {
  name = trim(name);
  if (own_.empty()) {
    throw UserError("can't save a preset: there is no preferences folder to write to");
  }
  if (name.empty() || name.size() > kMostPresetNameBytes || name.starts_with('.') ||
      !os::is_file_name(name)) {
    throw UserError(fmt::format(
        "A preset's name has 1 to {} bytes, no slash or other sign that a file's name can't "
        "have, and no dot at its start; found {}",
        kMostPresetNameBytes, excerpt(name)));
  }
  if (fs::path found = file_named(name, presets_in(own_)); !found.empty()) {
    return found;
  }
  if (!file_named(name, presets_in(shipped_)).empty()) {
    throw UserError(fmt::format("{} is a shipped preset; choose another name", excerpt(name)));
  }
  return own_ / fmt::format("{}.json", name);
}

// The user's preset takes priority, so a later release can't hide it by shipping the same name.
OpenedTuning PresetLibrary::open_preset(std::string_view name, Warnings& warnings) const {
  const fs::path own = file_named(name, presets_in(own_));
  const fs::path path =
      own.empty() ? require_file_named(name, presets_in(shipped_), shipped_, "preset") : own;
  TuningFile file = read_tuning(path, warnings);
  if (own.empty()) {
    file.notes.clear();
  }
  return {std::move(file), path.stem().string(), {}, {}};
}

OpenedTuning PresetLibrary::open(std::string_view file_or_name, Warnings& warnings) const {
  if (means_a_file(file_or_name)) {
    return open_tuning_file(file_or_name, warnings);
  }
  return open_preset(file_or_name.empty() ? kDefaultPreset : file_or_name, warnings);
}

}  // namespace hangtime

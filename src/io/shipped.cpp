#include "io/shipped.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>

#include "io/limits.hpp"
#include "io/maps/choices_file.hpp"
#include "io/maps/map_file.hpp"
#include "io/text.hpp"
#include "io/text_room.hpp"

namespace hangtime {
namespace {

struct Shelf {
  std::string_view folder;
  std::string_view extension;
  std::string_view kind;
};

constexpr Shelf kPresets{"config/presets", ".json", "preset"};
constexpr Shelf kLevels{"assets/levels", ".txt", "built-in level"};

std::vector<fs::path> files_in(const fs::path& folder, std::string_view extension) {
  std::vector<fs::path> files = entries_of(folder);
  std::erase_if(files, [&](const fs::path& file) { return file.extension() != extension; });
  return files;
}

std::vector<fs::path> files_on(const Shelf& shelf, const fs::path& root) {
  return files_in(root / shelf.folder, shelf.extension);
}

// Empty if none is called that.
fs::path file_named(std::string_view name, const std::vector<fs::path>& files) {
  const auto found = std::ranges::find(
      files, folded(name), [](const fs::path& file) { return folded(file.stem().string()); });
  return found == files.end() ? fs::path() : *found;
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

// `files` are any that count as well.
fs::path find_on(const Shelf& shelf, const fs::path& root, std::string_view name,
                 std::vector<fs::path> files = {}) {
  std::ranges::copy(files_on(shelf, root), std::back_inserter(files));
  std::sort(files.begin(), files.end());
  if (fs::path found = file_named(name, files); !found.empty()) {
    return found;
  }
  std::vector<std::string> names;
  std::ranges::transform(files, std::back_inserter(names),
                         [](const fs::path& file) { return file.stem().string(); });
  if (is_folder(name)) {
    throw UserError(fmt::format("{}: is a folder; name a file in it, or a {}", name, shelf.kind));
  }
  throw UserError(fmt::format("{}: no such file or {}; {} holds: {}", name, shelf.kind,
                              (root / shelf.folder).string(),
                              names.empty() ? "none" : fmt::format("{}", fmt::join(names, ", "))));
}

// A path with a folder in it is meant as a file, so the reason it can't be read is the news.
bool means_a_file(const fs::path& path) {
  return is_file(path) || path.has_parent_path();
}

}  // namespace

OpenedTuning open_tuning_text(const fs::path& path, std::string text, Warnings& warnings) {
  TuningFile file = parse_tuning(text, path.string(), warnings);
  return {std::move(file), path.filename().string(), full_path(path), std::move(text)};
}

OpenedTuning open_tuning_file(const fs::path& path, Warnings& warnings) {
  return open_tuning_text(path, read_text(path, kMostJsonBytes), warnings);
}

Shipped Shipped::beside(const fs::path& program_folder) {
  const fs::path in_build = program_folder / "share" / "hangtime";
  const fs::path installed = full_path(program_folder / HANGTIME_DATA_FROM_PROGRAM);
  for (const fs::path& root : {in_build, installed}) {
    if (is_folder(root)) {
      return Shipped(root);
    }
  }
  throw UserError(fmt::format("can't find Hangtime's assets and presets: expected them in {} or {}",
                              installed.string(), in_build.string()));
}

fs::path Shipped::sprite(std::string_view name) const {
  return root_ / "assets" / "sprites" / fmt::format("{}.png", name);
}

fs::path Shipped::sound(std::string_view name) const {
  return root_ / "assets" / "sounds" / fmt::format("{}.wav", name);
}

fs::path Shipped::font() const {
  return root_ / "font" / "panel.ttf";
}

fs::path Shipped::bindings() const {
  return root_ / "config" / "bindings.json";
}

std::vector<Preset> Shipped::presets() const {
  std::vector<Preset> presets;
  const std::vector<fs::path> own = files_in(own_presets_, kPresets.extension);
  std::ranges::transform(own, std::back_inserter(presets),
                         [](const fs::path& file) { return preset_in(file, true); });
  for (const fs::path& file : files_on(kPresets, root_)) {
    if (file_named(file.stem().string(), own).empty()) {
      presets.push_back(preset_in(file, false));
    }
  }
  std::stable_partition(presets.begin(), presets.end(),
                        [](const Preset& p) { return p.own || p.name == kDefaultPreset; });
  return presets;
}

fs::path Shipped::own_preset_path(std::string_view name) const {
  name = trim(name);
  if (own_presets_.empty()) {
    throw UserError("can't save a preset: there is no preferences folder to write to");
  }
  if (name.empty() || name.size() > kMostPresetNameBytes || name.starts_with('.') ||
      name.find_first_of("/\\") != std::string_view::npos) {
    throw UserError(fmt::format(
        "A preset's name has 1 to {} bytes, no slash, and no dot at its start; found {}",
        kMostPresetNameBytes, excerpt(name)));
  }
  if (fs::path found = file_named(name, files_in(own_presets_, kPresets.extension));
      !found.empty()) {
    return found;
  }
  if (!file_named(name, files_on(kPresets, root_)).empty()) {
    throw UserError(fmt::format("{} is a shipped preset; choose another name", excerpt(name)));
  }
  return own_presets_ / fmt::format("{}{}", name, kPresets.extension);
}

// The user's own wins, so that a preset shipped later can't hide it.
OpenedTuning Shipped::open_preset(std::string_view name, Warnings& warnings) const {
  const fs::path own = file_named(name, files_in(own_presets_, kPresets.extension));
  const fs::path path = own.empty() ? find_on(kPresets, root_, name) : own;
  TuningFile file = read_tuning(path, warnings);
  if (own.empty()) {
    file.notes.clear();
  }
  return {std::move(file), path.stem().string(), {}, {}};
}

OpenedTuning Shipped::open_tuning(std::string_view file_or_name, Warnings& warnings) const {
  if (means_a_file(file_or_name)) {
    return open_tuning_file(file_or_name, warnings);
  }
  return open_preset(file_or_name.empty() ? kDefaultPreset : file_or_name, warnings);
}

fs::path Shipped::choices_file() const {
  const fs::path folder = choices_folder_ ? choices_folder_() : "";
  return folder.empty() ? folder : folder / "level-choices.json";
}

Level Shipped::open_level(std::string_view file_or_name, const MapFlags& flags) const {
  if (means_a_file(file_or_name)) {
    return open_level_file(file_or_name, flags);
  }
  return open_built_in_level(file_or_name.empty() ? kDefaultLevel : file_or_name, flags);
}

Level Shipped::open_level_file(const fs::path& path, const MapFlags& flags) const {
  return open_level_text(path, read_level_text(path), flags);
}

Level Shipped::open_level_text(const fs::path& path, std::string_view text,
                               const MapFlags& flags) const {
  if (looks_like_a_map(path, text)) {
    Warnings warnings;
    MapChoices choices = remembered_choices(choices_file(), path, warnings);
    return map_level_from(path, text, std::move(choices), flags, warnings);
  }
  require_within(path, text, kMostRoomBytes);
  if (flags != MapFlags{}) {
    throw UserError(path.string() + ": this is a text room; choices are for Tiled and LDtk levels");
  }
  return text_room_from(path, text);
}

fs::path Shipped::built_in_level_path(std::string_view name) const {
  return find_on(kLevels, root_, name, examples());
}

Level Shipped::open_built_in_level(std::string_view name, const MapFlags& flags) const {
  const fs::path path = built_in_level_path(name);
  Level level = open_level_file(path, flags);
  level.info.name = path.stem().string();
  return level;
}

Level Shipped::open_level_after(const LevelInfo& level) const {
  const fs::path beside = level.path.parent_path() / level.next;
  return is_file(beside) ? open_level_file(beside) : open_built_in_level(level.next);
}

std::vector<fs::path> Shipped::examples() const {
  std::vector<fs::path> files = entries_of(root_ / kLevels.folder);
  std::erase_if(files, [](const fs::path& file) { return !has_a_map_ending(file); });
  return files;
}

std::vector<Level> Shipped::levels(Warnings& warnings) const {
  std::vector<Level> levels;
  for (const fs::path& file : files_on(kLevels, root_)) {
    warn_on_error(warnings, [&] { levels.push_back(open_built_in_level(file.stem().string())); });
  }
  std::string wanted(kDefaultLevel);
  for (auto place = levels.begin(); place != levels.end(); ++place) {
    const auto found = std::find_if(place, levels.end(),
                                    [&](const Level& level) { return level.info.name == wanted; });
    std::iter_swap(place, found == levels.end() ? place : found);
    wanted = place->info.next;
  }
  return levels;
}

void Shipped::protect(const fs::path& path) const {
  if (is_inside(path, root_ / "config") || is_inside(path, root_ / "assets")) {
    throw UserError(fmt::format(
        "{}: Hangtime's shipped presets and assets are never overwritten; choose another folder",
        path.string()));
  }
  const auto holds_path = [&](const fs::path& folder) { return is_inside(path, folder); };
  if (!writable_.empty() && std::ranges::none_of(writable_, holds_path)) {
    throw UserError(path.string() + ": outside the folders that may be written to");
  }
}

}  // namespace hangtime

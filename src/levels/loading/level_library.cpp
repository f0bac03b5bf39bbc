#include "levels/loading/level_library.hpp"

#include <algorithm>
#include <iterator>

#include "base/limits.hpp"
#include "base/named_files.hpp"
#include "base/preferences.hpp"
#include "levels/loading/choices_file.hpp"
#include "levels/loading/engine_project.hpp"
#include "levels/loading/map_file.hpp"
#include "levels/loading/project_choices.hpp"
#include "levels/text/text_room.hpp"

namespace hangtime {

fs::path LevelLibrary::choices_file() const {
  return preference_path(preferences_ ? preferences_() : "", "level-choices.json");
}

Level LevelLibrary::open(std::string_view file_or_name, const MapFlags& flags) const {
  // A built-in level's name keeps its meaning beside a folder of that name.
  if (const fs::path project = engine_project_in(file_or_name);
      !project.empty() &&
      (means_a_file(file_or_name) || file_named(file_or_name, entries_of(folder_)).empty())) {
    return open_file(project, flags);
  }
  if (means_a_file(file_or_name)) {
    return open_file(file_or_name, flags);
  }
  return open_built_in(file_or_name.empty() ? kDefaultLevel : file_or_name, flags);
}

Level LevelLibrary::open_file(const fs::path& path, const MapFlags& flags) const {
  return open_text(path, read_level_text(path), flags);
}

Level LevelLibrary::open_text(const fs::path& path, std::string_view text,
                              const MapFlags& flags) const {
  if (looks_like_a_map(path, text)) {
    Warnings warnings;
    MapChoices choices = remembered_choices(choices_file(), path, warnings);
    // The built-in examples are in nobody's project.
    const bool is_built_in = !folder_.empty() && is_inside(path, folder_);
    return map_level_from(path, text, std::move(choices), flags, warnings,
                          is_built_in ? ProjectChoices{} : project_choices_for(path));
  }
  require_within(path, text, kMostRoomBytes);
  if (flags != MapFlags{}) {
    throw UserError(path.string() +
                    ": this is a text room; choices are for levels from an editor or an engine");
  }
  return text_room_from(path, text);
}

fs::path LevelLibrary::built_in_path(std::string_view name) const {
  std::vector<fs::path> files = files_in(folder_, ".txt");
  std::ranges::copy(examples(), std::back_inserter(files));
  return require_file_named(name, std::move(files), folder_, "built-in level");
}

Level LevelLibrary::open_built_in(std::string_view name, const MapFlags& flags) const {
  const fs::path path = built_in_path(name);
  Level level = open_file(path, flags);
  level.info.name = path.stem().string();
  return level;
}

std::optional<Level> LevelLibrary::open_earlier(std::string_view name) const {
  const fs::path path = folder_.parent_path() / "earlier-levels" / built_in_path(name).filename();
  if (!is_file(path)) {
    return std::nullopt;
  }
  Level level = open_file(path);
  level.info.name = path.stem().string();
  return level;
}

Level LevelLibrary::open_after(const LevelInfo& level) const {
  const fs::path beside = level.path.parent_path() / level.next;
  return !level.path.empty() && is_file(beside) ? open_file(beside) : open_built_in(level.next);
}

std::vector<fs::path> LevelLibrary::examples() const {
  std::vector<fs::path> files = entries_of(folder_);
  std::erase_if(files, [](const fs::path& file) { return !has_a_map_ending(file); });
  return files;
}

std::vector<Level> LevelLibrary::campaign(Warnings& warnings) const {
  std::vector<Level> levels;
  for (const fs::path& file : files_in(folder_, ".txt")) {
    warn_on_error(warnings, [&] { levels.push_back(open_built_in(file.stem().string())); });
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

}  // namespace hangtime

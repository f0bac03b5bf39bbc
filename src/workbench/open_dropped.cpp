// Works out what to open when several files or a folder are dropped, as a map is with its tilesets.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <iterator>
#include <set>
#include <system_error>
#include <vector>

#include "base/budget.hpp"
#include "base/json.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/bindings_file.hpp"
#include "formats/replay_file.hpp"
#include "levels/loading/engine_project.hpp"
#include "levels/loading/map_file.hpp"
#include "levels/text/text_room.hpp"
#include "workbench/apply.hpp"

namespace hangtime {
namespace {

enum class Dropped : std::uint8_t { level, own_json, other };

// Hidden entries are skipped, as are links to folders, which could lead in a circle.
std::vector<fs::path> files_under(std::vector<fs::path> paths) {
  const bool is_project = paths.size() == 1 && !engine_project_in(paths.front()).empty();
  Budget count{is_project ? kMostGodotProjectFiles : kMostMapFiles, "files and folders"};
  std::vector<fs::path> files;
  for (std::size_t next = 0; next < paths.size(); ++next) {
    const fs::path path = paths[next];
    if (std::error_code absent; fs::is_regular_file(path, absent)) {
      files.push_back(path);
    }
    for (const fs::path& entry : entries_of(path)) {
      count.spend(1, paths.front().string());
      std::error_code absent;
      if (!entry.filename().string().starts_with('.') &&
          !(is_folder(entry) && fs::is_symlink(entry, absent))) {
        paths.push_back(entry);
      }
    }
  }
  return files;
}

Dropped kind_of_json(const fs::path& path) {
  const std::string text = read_text(path, kMostMapFileBytes);
  const std::string source = path.string();
  if (is_sprite_sheet(text)) {
    return Dropped::other;
  }
  const Json json = parse_json_object(text, source, kMostMapJsonDepth);
  if (!json.contains("format") && (json.contains("layers") || json.contains("levels"))) {
    return Dropped::level;
  }
  return !is_map_json(text, source) &&
                 (is_replay(text, source) || is_bindings(text, source) || is_tuning(text, source))
             ? Dropped::own_json
             : Dropped::other;
}

// A project has other .txt and .json files too, so those count only if they can be read as ours.
// An .ldtkl file is reached through its project.
Dropped kind_of(const fs::path& path) {
  const std::string ending = folded(path.extension().string());
  try {
    if (ending == ".txt") {
      parse_text_room(read_text(path, kMostRoomBytes), "");
      return Dropped::level;
    }
    if (ending == ".json") {
      return kind_of_json(path);
    }
  } catch (const UserError&) {
    return Dropped::other;
  }
  return has_a_map_ending(path) && ending != ".ldtkl" ? Dropped::level : Dropped::other;
}

// An engine's project stands for its scenes or rooms, which can be picked once it is open.
void drop_levels_of_projects(std::vector<fs::path>& levels) {
  std::set<fs::path> roots;
  for (const fs::path& level : levels) {
    if (is_engine_project(level)) {
      roots.insert(level.parent_path());
    }
  }
  std::erase_if(levels, [&](const fs::path& level) {
    const bool is_an_engines =
        is_godot_file(level, "") || folded(level.extension().string()) == ".yy";
    for (fs::path up = level; is_an_engines && up.has_relative_path(); up = up.parent_path()) {
      if (roots.contains(up.parent_path())) {
        return true;
      }
    }
    return false;
  });
}

bool may_belong_to_a_map(const fs::path& path) {
  constexpr auto kEndings =
      std::to_array<std::string_view>({".tsx", ".tsj", ".tx", ".tj", ".ldtkl", ".tres", ".png",
                                       ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tiled-project"});
  const std::string ending = folded(path.extension().string());
  try {
    return std::ranges::count(kEndings, ending) > 0 ||
           (ending == ".json" && kind_of_json(path) == Dropped::other &&
            is_map_json(read_text(path, kMostMapFileBytes), ""));
  } catch (const UserError&) {
    return false;
  }
}

// The pictures and sprite sheets' descriptions among the dropped files.
struct DroppedArt {
  std::vector<fs::path> pictures;
  std::vector<fs::path> descriptions;
};

// Pictures that come with a tileset are no character. A drawing counts only if it was not exported.
DroppedArt art_among(const std::vector<fs::path>& files) {
  DroppedArt art;
  for (const fs::path& file : files) {
    if (is_picture_file(file)) {
      art.pictures.push_back(file);
    } else if (is_sheet_description(file)) {
      art.descriptions.push_back(file);
    } else if (may_belong_to_a_map(file)) {
      return {};
    }
  }
  const auto is_png = [](const fs::path& path) {
    return folded(path.extension().string()) == ".png";
  };
  if (std::ranges::any_of(art.pictures, is_png)) {
    std::erase_if(art.pictures, std::not_fn(is_png));
  }
  return art;
}

// Returns false if there is none. Of several, the user picks one.
bool open_art(WorkbenchState& state, const DroppedArt& art) {
  const std::vector<fs::path>& found = art.descriptions.empty() ? art.pictures : art.descriptions;
  if (found.size() > 1) {
    state.dialogs.choices = found;
  } else if (!found.empty()) {
    open_character(state, art.pictures.size() == 1 ? art.pictures.front() : "",
                   art.descriptions.empty() ? "" : art.descriptions.front());
  }
  return !found.empty();
}

// A picture is the map's only if the map names it. Any other is a character.
bool is_for_last_map(const WorkbenchState& state, const std::vector<fs::path>& files) {
  if (!state.is_in_browser || state.dialogs.last_map.empty() ||
      !std::ranges::all_of(files, may_belong_to_a_map)) {
    return false;
  }
  std::set<std::string> named;
  if (const auto& map = state.level().imported) {
    for (const FileStamp& file : map->files) {
      named.insert(folded(file.path.filename().string()));
    }
  }
  return std::ranges::any_of(files, [&](const fs::path& file) {
    return !is_picture_file(file) || named.contains(folded(file.filename().string()));
  });
}

// A page can't look on the disk for what a map lacks, so the user may bring those files afterwards.
// Both they and the map are the page's own copies.
void complete_last_map(WorkbenchState& state, Host& host, const std::vector<fs::path>& files) {
  const fs::path map = state.dialogs.last_map;
  for (const fs::path& file : files) {
    fs::rename(file, map.parent_path() / file.filename());
  }
  open_any_file(state, host, map);
}

}  // namespace

void open_dropped(WorkbenchState& state, Host& host, const std::vector<fs::path>& paths) {
  const std::vector<fs::path> files = files_under(paths);
  if (is_for_last_map(state, files)) {
    return complete_last_map(state, host, files);
  }
  if (paths.size() == 1 && !is_folder(paths.front())) {
    return open_any_file(state, host, paths.front());
  }
  std::vector<fs::path> found;
  std::vector<fs::path> own_json;
  for (const fs::path& file : files) {
    if (const Dropped kind = kind_of(file); kind != Dropped::other) {
      (kind == Dropped::level ? found : own_json).push_back(file);
    }
  }
  drop_levels_of_projects(found);
  const bool is_clear = found.size() <= 1 && own_json.size() <= 1;
  // A level's pictures are its own.
  const bool has_art = found.empty() && is_clear && open_art(state, art_among(files));
  std::ranges::copy(own_json, std::back_inserter(found));
  if (found.empty() && has_art) {
    return;
  }
  if (found.empty() && files.size() != 1) {
    throw UserError(fmt::format("Nothing was opened: there is no level, tuning or replay among {}.",
                                counted(files.size(), "dropped file")));
  }
  if (!is_clear) {
    state.dialogs.choices = found;
    return;
  }
  // A lone file that can't be read is opened anyway, for its error.
  for (const fs::path& file : found.empty() ? files : found) {
    open_any_file(state, host, file);
  }
}

}  // namespace hangtime

#include "levels/loading/engine_project.hpp"

#include <algorithm>
#include <deque>
#include <tuple>

#include "base/text.hpp"
#include "levels/import/gamemaker/gamemaker.hpp"
#include "levels/import/import_context.hpp"

namespace hangtime {
namespace {

// A game mostly starts at a menu, so its files are skimmed for signs of a level. That is far
// quicker than importing each, and a wrong answer costs only a pick.
class Skimmer {
 public:
  // A file that can't be read gives no text. Picking it gives the reason.
  std::string text_of(const fs::path& file, const fs::path& project) {
    std::string text;
    Warnings unread;
    if (stamp_of(file).size) {
      warn_on_error(unread, [&] { text = read_text(file, kMostMapFileBytes); });
    }
    bytes_.spend(text.size(), project.string());
    return text;
  }

 private:
  Budget bytes_{kMostMapBytes, "bytes in all its levels; open one of them"};
};

std::size_t times_in(std::string_view text, std::string_view part) {
  std::size_t count = 0;
  for (std::size_t at = text.find(part); at != std::string_view::npos;
       at = text.find(part, at + part.size())) {
    ++count;
  }
  return count;
}

// Returns what follows `lead`, up to the next double quote.
std::string_view quoted_after(std::string_view text, std::string_view lead) {
  const std::size_t at = text.find(lead);
  text = at == std::string_view::npos ? "" : text.substr(at + lead.size());
  return text.substr(0, text.find('"'));
}

// 2 for a room that is built and has a player, 1 for one that is only built, and else 0.
int likeness_to_a_level(std::string_view room) {
  constexpr std::size_t kMostInAMenu = 8;  // instances
  if (times_in(room, "\"GMRInstance\"") <= kMostInAMenu && times_in(room, "\"tilesets/") == 0) {
    return 0;
  }
  return folded(room).find("player.yy\"") == std::string::npos ? 1 : 2;
}

ProjectLevels gamemaker_rooms(const fs::path& path, std::string_view text) {
  const std::string where = path.string();
  const Json json = parse_json_object(text, where, kMostMapJsonDepth);
  const Fields project(json, where);
  require_gamemaker_2_3(project);
  ProjectLevels levels;
  Budget count{kMostMapFiles, "rooms"};
  const auto add = [&](const Fields& room) {
    count.spend(1, where);
    if (const fs::path file = path_from(path, room.label("path")); is_file(file)) {
      levels.all.push_back({room.label("name"), file});
    }
  };
  project.each("RoomOrder", add);  // its name in the first versions of 2.3
  project.each("RoomOrderNodes", [&](const Fields& node) { add(node.child("roomId")); });
  if (levels.all.empty()) {
    throw project.error("none of its rooms is here. Open or drop the project's whole folder");
  }
  Skimmer skimmer;
  int best = 0;
  for (std::size_t at = 0; at < levels.all.size() && best < 2; ++at) {
    if (const int likeness = likeness_to_a_level(skimmer.text_of(levels.all[at].path, path));
        likeness > best) {
      best = likeness;
      levels.first = at;
    }
  }
  return levels;
}

// Add-ons and hidden folders hold no levels of the game, and a link could lead in a circle.
std::vector<fs::path> scenes_under(const fs::path& root) {
  Budget count{kMostGodotProjectFiles, "files in the project; open one of its scenes"};
  std::vector<fs::path> scenes;
  for (std::deque<fs::path> folders{root}; !folders.empty(); folders.pop_front()) {
    for (const fs::path& path : entries_of(folders.front())) {
      count.spend(1, root.string());
      const std::string name = path.filename().string();
      std::error_code error;
      if (folded(name).ends_with(".tscn")) {
        scenes.push_back(path);
      } else if (is_folder(path) && !name.starts_with('.') && name != "addons" &&
                 !fs::is_symlink(path, error)) {
        folders.push_back(path);
      }
    }
  }
  return scenes;
}

// A level has painted tiles, several static bodies, or an instance of the player.
bool looks_like_a_level_scene(std::string_view scene) {
  return times_in(scene, "tile_map_data") + times_in(scene, "/tile_data") > 0 ||
         times_in(scene, "type=\"StaticBody2D\"") > 1 ||
         (times_in(scene, " instance=") > 1 && times_in(folded(scene), "player.tscn\"") > 0);
}

// Pads numbers with zeros, so that level_2 sorts before level_10.
std::string counting_order(std::string_view name) {
  constexpr std::size_t kDigits = 8;
  std::string key;
  while (!name.empty()) {
    const std::size_t digits = std::min(name.find_first_not_of("0123456789"), name.size());
    key.append(digits == 0 ? 0 : kDigits - std::min(digits, kDigits), '0');
    key += name.substr(0, std::max<std::size_t>(digits, 1));
    name.remove_prefix(std::max<std::size_t>(digits, 1));
  }
  return folded(key);
}

ProjectLevels godot_scenes(const fs::path& path, std::string_view text) {
  // Since Godot 4.4 this is the scene's uid, which is also in the scene's first line.
  const std::string main(quoted_after(text, "run/main_scene=\""));
  Skimmer skimmer;
  std::vector<std::tuple<int, std::string, std::string, fs::path>> ranked;
  for (const fs::path& file : scenes_under(path.parent_path())) {
    const std::string scene = skimmer.text_of(file, path);
    const std::string name = file.lexically_relative(path.parent_path()).generic_string();
    const bool is_main =
        !main.empty() && (main == "res://" + name ||
                          main == quoted_after(scene.substr(0, scene.find('\n')), "uid=\""));
    if (looks_like_a_level_scene(scene)) {
      const int rank = times_in(folded(name), "level") > 0 ? 1 : 2;
      ranked.emplace_back(is_main ? 0 : rank, counting_order(name), name, file);
    } else if (is_main) {
      ranked.emplace_back(3, "", name, file);
    }
  }
  if (ranked.empty()) {
    throw UserError(path.string() +
                    ": found no scene with tiles, ground or a player beside it. Open a level's "
                    ".tscn, or drop the project's whole folder");
  }
  std::ranges::sort(ranked);
  ProjectLevels levels;
  for (const auto& [rank, order, name, file] : ranked) {
    levels.all.push_back({name, file});
  }
  return levels;
}

bool is_godot_project(const fs::path& path) {
  return folded(path.filename().string()) == "project.godot";
}

}  // namespace

bool is_engine_project(const fs::path& path) {
  return is_godot_project(path) || folded(path.extension().string()) == ".yyp";
}

fs::path engine_project_in(const fs::path& folder) {
  const std::vector<fs::path> entries = entries_of(folder);
  const auto found = std::ranges::find_if(entries, [](const fs::path& entry) {
    return is_engine_project(entry) && !entry.filename().string().starts_with('.');
  });
  return found == entries.end() ? fs::path() : *found;
}

ProjectLevels levels_of_project(const fs::path& path, std::string_view text) {
  return is_godot_project(path) ? godot_scenes(full_path(path), text)
                                : gamemaker_rooms(full_path(path), text);
}

}  // namespace hangtime

#include "levels/loading/map_readers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "base/os.hpp"
#include "base/text.hpp"
#include "levels/import/gamemaker/gamemaker.hpp"
#include "levels/import/godot/godot.hpp"
#include "levels/import/ldtk/ldtk.hpp"
#include "levels/import/tiled/tiled.hpp"
#include "levels/import/tiled/tmx.hpp"
#include "levels/loading/engine_project.hpp"
#include "levels/loading/image_notes.hpp"
#include "levels/loading/map_file.hpp"

namespace hangtime {
namespace {

// Choices refer to layers by name, so duplicates are renamed "name #2", "name #3" and so on.
void tell_layers_apart(MapDescription& map) {
  std::set<std::string> taken;
  for (MapLayer& layer : map.layers) {
    const std::string name = layer.path;
    for (int number = 2; !taken.insert(layer.path).second; ++number) {
      layer.path = fmt::format("{} #{}", name, number);
    }
  }
}

// An import stops at the first file that it needs and lacks. This adds the others that it had
// looked for by then, so that the user can fetch them all at once.
UserError with_other_missing_files(const UserError& error, const ImportContext& context) {
  const std::string_view message = error.what();
  std::vector<fs::path> others;
  for (const FileStamp& file : context.files) {
    if (!file.size && message.find(file.path.string()) == std::string_view::npos &&
        !is_file(context.map_folder / file.path.filename())) {
      others.push_back(file.path);
    }
  }
  return others.empty() || message.find(" is missing: ") == std::string_view::npos
             ? error
             : UserError(fmt::format("{}. Also missing: {}", message, first_of(others)));
}

UserError world_refusal(const Fields& world) {
  std::vector<fs::path> maps;
  world.each("maps", [&](const Fields& map) { maps.emplace_back(map.label("fileName")); });
  return world.error(
      fmt::format("this is a Tiled world, which only arranges maps. Open one of its maps{}{}",
                  maps.empty() ? "" : ", such as ", first_of(maps)));
}

void read_level_file(const fs::path& path, std::string_view text, std::string_view pick,
                     ImportContext& context) {
  context.files.push_back(stamp_of(full_path(path)));
  context.map_folder = os::normalised(fs::absolute(path)).parent_path();
  if (is_godot_file(path, text)) {
    return read_godot(path, text, context);
  }
  const TiledFile file{fs::absolute(path), path.string(), parse_tiled_file(text, path.string())};
  if (is_gamemaker(file.fields())) {
    read_gamemaker(file.fields(), file.path, context);
  } else if (is_ldtk(file.fields())) {
    read_ldtk(file.fields(), file.path, pick, context);
  } else if (file.fields().label("type") == "world" || file.fields().has("patterns") ||
             (file.fields().has("maps") && !file.fields().has("layers"))) {
    throw world_refusal(file.fields());
  } else if (folded(path.extension().string()) == ".yy") {
    throw file.fields().error("expected a GameMaker room, with a \"resourceType\" of GMRoom");
  } else {
    read_tiled(file, context);
  }
}

// A scene can also be picked by its bare name, without its folders and ending.
void read_project_level(const fs::path& path, std::string_view text, std::string_view pick,
                        ImportContext& context) {
  const ProjectLevels levels = levels_of_project(path, text);
  auto found = std::ranges::find(levels.all, pick, &ProjectLevel::name);
  if (found == levels.all.end()) {
    found = std::ranges::find_if(levels.all, [&](const ProjectLevel& level) {
      return folded(level.name) == folded(pick) ||
             folded(level.path.stem().string()) == folded(pick);
    });
  }
  const ProjectLevel& level = found == levels.all.end() ? levels.all[levels.first] : *found;
  context.files.push_back(stamp_of(full_path(path)));
  read_level_file(level.path, read_level_text(level.path), "", context);
  MapDescription& map = context.map;
  for (const ProjectLevel& one : levels.all) {
    map.picks.push_back(one.name);
  }
  map.picked = map.about = level.name;
  map.pick_was_found = found != levels.all.end();
}

}  // namespace

std::shared_ptr<ImportedMap> describe_map(const fs::path& path, std::string_view text,
                                          std::string_view pick) {
  refuse_other_formats(path);
  ImportContext context;
  try {
    if (is_engine_project(path)) {
      read_project_level(path, text, pick, context);
    } else {
      read_level_file(path, text, pick, context);
    }
  } catch (const UserError& error) {
    throw with_other_missing_files(error, context);
  }
  tell_layers_apart(context.map);
  return std::make_shared<ImportedMap>(
      ImportedMap{std::move(context.map), std::move(context.files), {}});
}

}  // namespace hangtime

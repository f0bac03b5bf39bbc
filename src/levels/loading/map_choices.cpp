#include "levels/loading/map_choices.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <unordered_set>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "levels/import/choice_edits.hpp"
#include "levels/import/choice_keys.hpp"
#include "levels/import/map_room.hpp"
#include "levels/loading/choice_flags.hpp"
#include "levels/loading/engine_project.hpp"
#include "levels/loading/image_notes.hpp"
#include "levels/loading/map_file.hpp"
#include "levels/loading/map_readers.hpp"
#include "levels/loading/project_choices.hpp"

namespace hangtime {
namespace {

// Lists the keys in the map. Of the cells, it has only the first of each piece, as a chosen one is.
std::set<std::string> keys_present(const ImportedMap& imported) {
  std::set<std::string> keys;
  for (const auto& [key, reach] : index_keys(imported.map, imported.pieces)) {
    keys.insert(key);
  }
  for (const MapLayer& layer : imported.map.layers) {
    keys.insert(layer.path);
    std::unordered_set<std::uint32_t> tiles;
    for (const Cell& cell : cells_of(layer)) {
      if (tiles.insert(cell.tile).second) {
        keys.insert(key_of(layer, cell));
      }
    }
  }
  return keys;
}

// The project's choices for layers and kinds are for all its levels, so they may well be absent.
void note_what_is_gone(ImportedMap& imported) {
  const MapDescription& map = imported.map;
  if (!imported.choices.pick.empty() && !map.pick_was_found) {
    imported.notes.push_back(fmt::format("the {} that you picked is no longer in the project",
                                         excerpt(imported.choices.pick)));
  }
  if (imported.choices.roles.empty()) {
    return;
  }
  const std::set<std::string> present = keys_present(imported);
  for (const auto& [key, role] : imported.choices.roles) {
    const bool is_for_all = !names_one_thing(key) && imported.project.choices.roles.contains(key);
    const bool is_layer = names_a_layer(key);
    if (!is_for_all && !present.contains(key) &&
        !(is_layer && present.contains(key.substr(0, key.rfind(':'))))) {
      imported.notes.push_back(fmt::format("you chose {} for {}, which is no longer {}",
                                           name_of(role), excerpt(key),
                                           is_layer ? "a layer" : "in the level"));
    }
  }
}

}  // namespace

Level map_level_from(const fs::path& path, std::string_view text, MapChoices choices,
                     const MapFlags& flags, const Warnings& notes, ProjectChoices project) {
  const MapChoices own = flags.forget ? MapChoices{} : choices;
  const std::shared_ptr<ImportedMap> imported = describe_map(
      path, text, flags.pick.empty() ? laid_over(project.choices, own).pick : flags.pick);
  respell_keys(project.choices, imported->map);
  imported->choices = laid_over(project.choices, own);
  if (!flags.pick.empty()) {
    imported->choices.set_pick(flags.pick);
  }
  if (!project.path.empty()) {
    imported->files.push_back(stamp_of(project.path));
  }
  imported->project = std::move(project);
  imported->choices_before_flags = std::move(choices);
  imported->notes = std::move(imported->map.warnings);
  std::ranges::copy(notes, std::back_inserter(imported->notes));
  apply_flags(flags, *imported, path.string());
  set_chosen_cells_apart(imported->map, imported->choices);
  Level level = level_from(imported, path.string());
  note_what_is_gone(*imported);
  note_missing_images(*imported);
  level.info.path = full_path(path);
  // A project's own file name says nothing of the level in play.
  level.info.title =
      (is_engine_project(path) ? fs::path(imported->map.picked) : path).filename().string();
  level.info.about = imported->map.about;
  level.info.sky = Sky::day;
  return level;
}

Level read_map_level(const fs::path& path, MapChoices choices) {
  return map_level_from(path, read_text(path, kMostMapFileBytes), std::move(choices));
}

MapChoices own_choices_of(const ImportedMap& imported) {
  return own_part_of(imported.choices, imported.project.choices);
}

Level reread_map_level(const Level& old, const MapChoices& own) {
  const fs::path& path = old.info.path;
  Level level = map_level_from(
      path, read_level_text(path), own, {}, {},
      old.imported->project.path.empty() ? ProjectChoices{} : project_choices_for(path));
  level.info.name = old.info.name;
  return level;
}

void require_ground(const Level& level) {
  if (level.imported == nullptr || !level.imported->lacks_ground) {
    return;
  }
  const std::vector<MapPart>& parts = level.imported->parts;
  throw UserError(fmt::format("{}: nothing in it is marked as solid{}", level.info.path.string(),
                              parts.empty()
                                  ? ", and it has no tiles or objects to choose from"
                                  : ". Choose from these with --solid LAYER:" + list_of(parts)));
}

}  // namespace hangtime

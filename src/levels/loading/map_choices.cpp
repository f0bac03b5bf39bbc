#include "levels/loading/map_choices.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "levels/import/findings.hpp"
#include "levels/import/map_room.hpp"
#include "levels/loading/image_notes.hpp"
#include "levels/loading/map_readers.hpp"

namespace hangtime {
namespace {

std::string list_of(const std::vector<MapPart>& parts) {
  std::string list;
  for (const MapPart& part : parts) {
    list += fmt::format("\n  {} ({})", printable(part.alias), part.holds);
  }
  return list;
}

// Finds the layer or IntGrid value that a flag names. Tries an exact match, then ignores letter
// case, then also ignores the layer's groups.
std::string key_named(const std::string& name, const std::vector<MapPart>& parts, Role role,
                      std::string_view where) {
  for (int leniency = 0; leniency < 3; ++leniency) {
    const auto matches = [&](std::string_view key) {
      key.remove_prefix(leniency == 2 ? key.rfind('/') + 1 : 0);
      return leniency == 0 ? key == name : folded(key) == folded(name);
    };
    const auto is_meant = [&](const MapPart& part) {
      return matches(part.key) || matches(part.alias);
    };
    const auto count = std::ranges::count_if(parts, is_meant);
    if (count == 1) {
      return std::ranges::find_if(parts, is_meant)->key;
    }
    if (count > 1) {
      throw UserError(fmt::format("{}: --{} {} fits more than one of these:{}", where,
                                  name_of(role), excerpt(name), list_of(parts)));
    }
  }
  throw UserError(fmt::format("{}: --{} {} is none of the layers that have anything in them:{}",
                              where, name_of(role), excerpt(name), list_of(parts)));
}

void apply_flags(const MapFlags& flags, ImportedMap& imported, std::string_view where) {
  const MapDescription& map = imported.map;
  if (!flags.pick.empty() && !map.pick_was_found) {
    std::vector<std::string> picks;
    std::ranges::transform(map.picks, std::back_inserter(picks), printable);
    throw UserError(
        picks.empty()
            ? fmt::format("{}: --pick is for LDtk projects, and this is a Tiled map", where)
            : fmt::format("{}: --pick {} is none of its worlds and levels:\n  {}", where,
                          excerpt(flags.pick), fmt::join(picks, "\n  ")));
  }
  const std::vector<MapPart> parts =
      flags.roles.empty() ? std::vector<MapPart>{} : parts_of(map, assign_roles(map, {}));
  for (const auto& [name, role] : flags.roles) {
    imported.choices.roles[key_named(name, parts, role, where)] = role;
  }
  const Box extent = extent_of(map);
  const auto place = [&](std::optional<Vec2> flag, std::optional<Vec2>& choice, Role role) {
    if (flag && !holds(box_at({}, size_of(extent)), box_at(*flag, {}))) {
      throw UserError(fmt::format("{}: --{} {},{} is outside the level, which is {} by {} px",
                                  where, name_of(role), flag->x, flag->y, size_of(extent).x,
                                  size_of(extent).y));
    }
    choice = flag ? *flag + Vec2{extent.left, extent.top} : choice;
  };
  place(flags.spawn, imported.choices.spawn, Role::spawn);
  place(flags.goal, imported.choices.goal, Role::goal);
}

void note_what_is_gone(ImportedMap& imported) {
  const MapDescription& map = imported.map;
  if (!imported.choices.pick.empty() && !map.pick_was_found) {
    imported.notes.push_back(fmt::format("the {} that you picked is no longer in the project",
                                         excerpt(imported.choices.pick)));
  }
  for (const auto& choice : imported.choices.roles) {
    const std::string& key = choice.first;
    if (std::ranges::none_of(map.layers, [&](const MapLayer& layer) {
          return key == layer.path || key.starts_with(layer.path + ":");
        })) {
      imported.notes.push_back(fmt::format("you chose {} for {}, which is no longer a layer",
                                           name_of(choice.second), excerpt(key)));
    }
  }
}

}  // namespace

Level map_level_from(const fs::path& path, std::string_view text, MapChoices choices,
                     const MapFlags& flags, const Warnings& notes) {
  const MapChoices given = choices;
  if (flags.forget) {
    choices = {};
  }
  const std::shared_ptr<ImportedMap> imported =
      describe_map(path, text, flags.pick.empty() ? choices.pick : flags.pick);
  if (!flags.pick.empty()) {
    choices.set_pick(flags.pick);
  }
  imported->choices = std::move(choices);
  imported->choices_before_flags = given;
  imported->notes = std::move(imported->map.warnings);
  std::ranges::copy(notes, std::back_inserter(imported->notes));
  apply_flags(flags, *imported, path.string());
  Level level = level_from(imported, path.string());
  note_what_is_gone(*imported);
  note_missing_images(*imported);
  level.info.path = full_path(path);
  level.info.title = path.filename().string();
  level.info.about = imported->map.about;
  level.info.sky = Sky::day;
  return level;
}

Level read_map_level(const fs::path& path, MapChoices choices) {
  return map_level_from(path, read_text(path, kMostMapFileBytes), std::move(choices));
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

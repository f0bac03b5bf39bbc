#include "levels/loading/map_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "base/os.hpp"
#include "base/text.hpp"
#include "levels/import/findings.hpp"
#include "levels/import/ldtk/ldtk.hpp"
#include "levels/import/map_room.hpp"
#include "levels/import/tiled/tiled.hpp"
#include "levels/import/tiled/tmx.hpp"

namespace hangtime {
namespace {

constexpr auto kMapEndings = std::to_array<std::string_view>({".tmx", ".tmj", ".ldtk", ".ldtkl"});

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

// Lists the first few paths, for a message.
std::string first_of(const std::vector<fs::path>& paths) {
  constexpr std::size_t kMostNamed = 8;
  std::vector<std::string> names;
  for (std::size_t at = 0; at < std::min(paths.size(), kMostNamed); ++at) {
    names.push_back(printable_path(paths[at]));
  }
  return fmt::format("{}", fmt::join(names, ", "));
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

std::shared_ptr<ImportedMap> describe(const fs::path& path, std::string_view text,
                                      std::string_view pick) {
  if (folded(path.extension().string()) == ".lua") {
    throw UserError(path.string() +
                    ": Tiled's Lua export is not read; open the .tmx that it came from");
  }
  ImportContext context;
  context.files.push_back(stamp_of(full_path(path)));
  const TiledFile file{fs::absolute(path), path.string(), parse_tiled_file(text, path.string())};
  context.map_folder = os::normalised(file.path).parent_path();
  try {
    if (is_ldtk(file.fields())) {
      read_ldtk(file.fields(), file.path, pick, context);
    } else {
      read_tiled(file, context);
    }
  } catch (const UserError& error) {
    throw with_other_missing_files(error, context);
  }
  tell_layers_apart(context.map);
  return std::make_shared<ImportedMap>(
      ImportedMap{std::move(context.map), std::move(context.files), {}});
}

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

void note_missing_images(ImportedMap& imported) {
  const std::vector<MapImage>& images = imported.map.images;
  const auto is_missing = [](const MapImage& image) { return !stamp_of(image.path).size; };
  const bool lacks_art = imported.ground_images.empty() ||
                         std::ranges::any_of(imported.ground_images, [&](std::size_t at) {
                           return is_missing(images[at]);
                         });
  const std::string_view outcome =
      lacks_art ? ", so the ground is drawn with the built-in tiles" : "";
  std::vector<fs::path> missing;
  for (const MapImage& image : images) {
    if (is_missing(image)) {
      missing.push_back(image.path);
    }
  }
  if (missing.size() == 1) {
    imported.notes.push_back(fmt::format("the image {} is missing{}", first_of(missing), outcome));
  } else if (!missing.empty()) {
    imported.notes.push_back(fmt::format("{} images are missing, among them {}{}", missing.size(),
                                         first_of(missing), outcome));
  } else if (lacks_art) {
    imported.notes.push_back(fmt::format("the level has no tile images{}", outcome));
  }
}

}  // namespace

bool has_a_map_ending(const fs::path& path) {
  return std::ranges::count(kMapEndings, folded(path.extension().string())) > 0;
}

std::string read_level_text(const fs::path& path) {
  return read_text(
      path, folded(path.extension().string()) == ".txt" ? kMostRoomBytes : kMostMapFileBytes);
}

bool looks_like_a_map(const fs::path& path, std::string_view text) {
  const std::string ending = folded(path.extension().string());
  return has_a_map_ending(path) || ending == ".json" || ending == ".lua" || opens_as_json(text) ||
         trim(text).starts_with("<?xml") || trim(text).starts_with("<map");
}

bool is_map_json(std::string_view text, std::string_view source) {
  const Json json = parse_json_object(text, source, kMostMapJsonDepth);
  const Fields file(json, source);
  return !file.has("format") && (is_ldtk(file) || file.has("tilewidth") || file.has("layers") ||
                                 file.label("type") == "template");
}

Level map_level_from(const fs::path& path, std::string_view text, MapChoices choices,
                     const MapFlags& flags, const Warnings& notes) {
  const MapChoices given = choices;
  if (flags.forget) {
    choices = {};
  }
  const std::shared_ptr<ImportedMap> imported =
      describe(path, text, flags.pick.empty() ? choices.pick : flags.pick);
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

bool is_made_from(const Level& level, const fs::path& path) {
  const fs::path target = full_path(path);
  const auto is_it = [&](const FileStamp& file) { return full_path(file.path) == target; };
  return level.imported ? std::ranges::any_of(level.imported->files, is_it)
                        : level.info.path == target;
}

}  // namespace hangtime

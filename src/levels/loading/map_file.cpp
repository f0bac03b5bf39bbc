#include "levels/loading/map_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "levels/import/gamemaker/gamemaker.hpp"
#include "levels/import/ldtk/ldtk.hpp"
#include "levels/loading/engine_project.hpp"

namespace hangtime {
namespace {

constexpr auto kMapEndings =
    std::to_array<std::string_view>({".tmx", ".tmj", ".ldtk", ".ldtkl", ".tscn", ".scn"});

using Advice = std::pair<std::string_view, std::string_view>;  // an ending, and what to do

constexpr std::string_view kAsepriteAdvice =
    "this is an Aseprite drawing, not a level. Open the map that uses it";
constexpr std::string_view kPackedProjectAdvice =
    "this is a packed GameMaker project. Import it into GameMaker, and open the .yyp that it makes";
constexpr auto kOtherFormats = std::to_array<Advice>({
    {".lua", "Tiled's Lua export is not read; open the .tmx that it came from"},
    {".tiled-project", "this holds a Tiled project's settings. Open one of its maps"},
    {".ase", kAsepriteAdvice},
    {".aseprite", kAsepriteAdvice},
    {".yyz", kPackedProjectAdvice},
    {".gmz", kPackedProjectAdvice},
    {".gmx",
     "this is from before GameMaker 2.3. Import the project into a newer GameMaker, and open the "
     ".yyp that it makes"},
});

std::string ending_of(const fs::path& path) {
  return folded(path.extension().string());
}

}  // namespace

bool has_a_map_ending(const fs::path& path) {
  if (ending_of(path) == ".yy") {
    return folded(full_path(path).parent_path().parent_path().filename().string()) == "rooms";
  }
  return is_engine_project(path) || std::ranges::count(kMapEndings, ending_of(path)) > 0;
}

bool is_godot_file(const fs::path& path, std::string_view text) {
  const std::string ending = ending_of(path);
  return ending == ".tscn" || ending == ".tres" || ending == ".scn" || ending == ".res" ||
         text.starts_with("[gd_scene") || text.starts_with("[gd_resource");
}

void refuse_other_formats(const fs::path& path) {
  for (const auto& [ending, advice] : kOtherFormats) {
    if (ending == ending_of(path)) {
      throw UserError(fmt::format("{}: {}", path.string(), advice));
    }
  }
}

std::string read_level_text(const fs::path& path) {
  const std::string ending = ending_of(path);
  if (is_file(path)) {
    refuse_other_formats(path);
    if (ending == ".scn" || ending == ".res") {
      return "";  // it is not text, and Godot's reader says what to do by its ending
    }
  }
  return read_text(path, ending == ".txt" ? kMostRoomBytes : kMostMapFileBytes);
}

bool looks_like_a_map(const fs::path& path, std::string_view text) {
  const std::string ending = ending_of(path);
  return has_a_map_ending(path) || is_godot_file(path, text) || ending == ".json" ||
         ending == ".yy" || ending == ".lua" || opens_as_json(text) ||
         trim(text).starts_with("<?xml") || trim(text).starts_with("<map");
}

bool is_map_json(std::string_view text, std::string_view source) {
  const Json json = parse_json_object(text, source, kMostMapJsonDepth);
  const Fields file(json, source);
  return !file.has("format") &&
         (is_ldtk(file) || is_gamemaker(file) || file.has("tilewidth") || file.has("layers") ||
          file.label("type") == "template" || file.label("type") == "world");
}

bool is_made_from(const Level& level, const fs::path& path) {
  const fs::path target = full_path(path);
  const auto is_it = [&](const FileStamp& file) { return full_path(file.path) == target; };
  return level.imported ? std::ranges::any_of(level.imported->files, is_it)
                        : level.info.path == target;
}

}  // namespace hangtime

#include "levels/loading/map_file.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "levels/import/ldtk/ldtk.hpp"

namespace hangtime {
namespace {

constexpr auto kMapEndings =
    std::to_array<std::string_view>({".tmx", ".tmj", ".ldtk", ".ldtkl", ".tscn"});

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

bool is_made_from(const Level& level, const fs::path& path) {
  const fs::path target = full_path(path);
  const auto is_it = [&](const FileStamp& file) { return full_path(file.path) == target; };
  return level.imported ? std::ranges::any_of(level.imported->files, is_it)
                        : level.info.path == target;
}

}  // namespace hangtime

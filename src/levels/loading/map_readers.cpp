#include "levels/loading/map_readers.hpp"

#include <fmt/format.h>

#include <set>
#include <utility>

#include "base/os.hpp"
#include "base/text.hpp"
#include "levels/import/godot/godot.hpp"
#include "levels/import/ldtk/ldtk.hpp"
#include "levels/import/tiled/tiled.hpp"
#include "levels/import/tiled/tmx.hpp"
#include "levels/loading/image_notes.hpp"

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

}  // namespace

std::shared_ptr<ImportedMap> describe_map(const fs::path& path, std::string_view text,
                                          std::string_view pick) {
  if (folded(path.extension().string()) == ".lua") {
    throw UserError(path.string() +
                    ": Tiled's Lua export is not read; open the .tmx that it came from");
  }
  ImportContext context;
  context.files.push_back(stamp_of(full_path(path)));
  context.map_folder = os::normalised(fs::absolute(path)).parent_path();
  try {
    if (folded(path.extension().string()) == ".tscn") {
      read_godot(path, text, context);
    } else if (const TiledFile file{fs::absolute(path), path.string(),
                                    parse_tiled_file(text, path.string())};
               is_ldtk(file.fields())) {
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

}  // namespace hangtime

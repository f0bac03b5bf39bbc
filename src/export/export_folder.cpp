#include "export/export_folder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/limits.hpp"
#include "export/export_stamp.hpp"

namespace hangtime {
namespace {

// Unlike fs::exists, this counts a dangling symbolic link.
bool is_taken(const fs::path& path) {
  std::error_code absent;
  return fs::exists(fs::symlink_status(path, absent));
}

void require_usable_path(const fs::path& path) {
  if (std::error_code absent; is_taken(path) && !fs::is_regular_file(path, absent)) {
    throw UserError(fmt::format("{}: can't write it: it is not a plain file", path.string()));
  }
  for (fs::path above = path.parent_path(); above.has_relative_path();
       above = above.parent_path()) {
    if (is_taken(above) && !is_folder(above)) {
      throw UserError(fmt::format("{}: expected a folder, found {}", above.string(),
                                  is_file(above) ? "a file" : "a link to nothing"));
    }
  }
}

// Returns an empty string if the file can't be read as text, in which case no export wrote it.
std::string present_text(const fs::path& path) {
  try {
    return read_text(path, kMostExportBytes);
  } catch (const UserError&) {
    return "";
  }
}

}  // namespace

EditedFiles edited_files(const EngineExport& exported, const fs::path& folder,
                         const WriteGuard& guard) {
  EditedFiles edited;
  for (const ExportedFile& file : exported.files) {
    const fs::path path = folder / file.name;
    guard.check(path);
    require_usable_path(path);
    if (const std::string text = present_text(path); is_file(path) && !is_as_stamped(path, text)) {
      const bool works = bears_stamp_of(text, file.text) || began_as_compatible(file.name, text);
      (works ? edited.current : edited.conflicting).push_back(file.name.string());
    }
  }
  return edited;
}

std::vector<fs::path> write_export(const EngineExport& exported, const fs::path& folder,
                                   const std::vector<std::string>& spared) {
  std::vector<fs::path> paths;
  std::vector<const ExportedFile*> changed;  // an engine's editor reloads a file that is touched
  for (const ExportedFile& file : exported.files) {
    if (std::ranges::count(spared, file.name.string()) == 0 &&
        present_text(paths.emplace_back(folder / file.name)) != file.text) {
      require_writable(paths.back());
      changed.push_back(&file);
    }
  }
  for (const ExportedFile* file : changed) {
    std::error_code reported_by_the_write;
    fs::create_directories((folder / file->name).parent_path(), reported_by_the_write);
    try {
      write_atomically(folder / file->name, file->text);
    } catch (const UserError& error) {
      throw UserError(fmt::format("{}. The export is incomplete.", error.what()));
    }
  }
  return paths;
}

}  // namespace hangtime

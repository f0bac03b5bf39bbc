#include "base/named_files.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>
#include <string>

#include "base/text.hpp"

namespace hangtime {

std::vector<fs::path> files_in(const fs::path& folder, std::string_view extension) {
  std::vector<fs::path> files = entries_of(folder);
  std::erase_if(files, [&](const fs::path& file) { return file.extension() != extension; });
  return files;
}

fs::path file_named(std::string_view name, const std::vector<fs::path>& files) {
  const auto found = std::ranges::find(
      files, folded(name), [](const fs::path& file) { return folded(file.stem().string()); });
  return found == files.end() ? fs::path() : *found;
}

fs::path require_file_named(std::string_view name, std::vector<fs::path> files,
                            const fs::path& folder, std::string_view kind) {
  std::sort(files.begin(), files.end());
  if (fs::path found = file_named(name, files); !found.empty()) {
    return found;
  }
  if (is_folder(name)) {
    throw UserError(fmt::format("{}: is a folder; name a file in it, or a {}", name, kind));
  }
  std::vector<std::string> names;
  std::ranges::transform(files, std::back_inserter(names),
                         [](const fs::path& file) { return file.stem().string(); });
  throw UserError(fmt::format("{}: no such file or {}; {} holds: {}", name, kind, folder.string(),
                              names.empty() ? "none" : fmt::format("{}", fmt::join(names, ", "))));
}

bool means_a_file(const fs::path& path) {
  return is_file(path) || path.has_parent_path();
}

}  // namespace hangtime

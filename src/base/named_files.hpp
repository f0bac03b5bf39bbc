// Finds a file by a short name, as `--tuning polished` finds polished.json among the presets.
#pragma once

#include <string_view>
#include <vector>

#include "base/files.hpp"

namespace hangtime {

// Sorted by name. `extension` includes its dot.
std::vector<fs::path> files_in(const fs::path& folder, std::string_view extension);

// The name is the file's without its extension, in any letter case. Empty if none is called that.
fs::path file_named(std::string_view name, const std::vector<fs::path>& files);

// The same, but throws a UserError that lists the names. `files` are those in `folder`, and `kind`
// is what to call one of them.
fs::path require_file_named(std::string_view name, std::vector<fs::path> files,
                            const fs::path& folder, std::string_view kind);

// Whether what the user gave is a path and not a short name. One with a folder in it counts even if
// there is no such file, so that the error says why it can't be read.
bool means_a_file(const fs::path& path);

}  // namespace hangtime

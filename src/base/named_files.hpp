// Finds a file by a short name, as `--tuning polished` finds polished.json among the presets.
#pragma once

#include <string_view>
#include <vector>

#include "base/files.hpp"

namespace hangtime {

// Lists a folder's files that have `extension`, which includes the dot, sorted by name.
std::vector<fs::path> files_in(const fs::path& folder, std::string_view extension);

// Finds the file called `name`, ignoring extension and letter case. Returns an empty path if there
// is no match.
fs::path file_named(std::string_view name, const std::vector<fs::path>& files);

// Like file_named, but throws a UserError that lists the valid names. For that message, `folder` is
// where `files` are, and `kind` is a noun such as "preset".
fs::path require_file_named(std::string_view name, std::vector<fs::path> files,
                            const fs::path& folder, std::string_view kind);

// Returns true if the user's argument is a path rather than a short name. An argument with a folder
// in it counts even if the file is missing, so that the error says why it can't be read.
bool means_a_file(const fs::path& path);

}  // namespace hangtime

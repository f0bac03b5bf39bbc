// Recognises level and replay files, so that a command's output never overwrites one by accident.
#pragma once

#include <optional>
#include <string_view>

#include "base/files.hpp"

namespace hangtime {

// Describes the file for a message, such as "a level" or "a replay". Returns nothing for an
// unrelated file. Both name and contents are examined, and a damaged level or replay counts too.
std::optional<std::string_view> level_file_kind(const fs::path& path);

}  // namespace hangtime

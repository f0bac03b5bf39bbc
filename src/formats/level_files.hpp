// Recognises the files that hold someone's level or replay, so that no output replaces one unasked.
#pragma once

#include <optional>
#include <string_view>

#include "base/files.hpp"

namespace hangtime {

// What the file is, for a message: "a level", "a replay" and so on. None for any other
// file. It goes by the contents as well as the name, and a damaged level or replay counts too.
std::optional<std::string_view> level_file_kind(const fs::path& path);

}  // namespace hangtime

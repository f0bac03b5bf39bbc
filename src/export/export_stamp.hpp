// The last line of an exported file is a checksum of the rest. It travels with the file, so any
// later export can tell whether the file was edited.
#pragma once

#include <string>
#include <string_view>

#include "base/files.hpp"

namespace hangtime {

// Whether its ending is that of a language whose comments are known.
bool can_be_stamped(const fs::path& name);

// What opens a comment in such a file.
std::string_view comment_prefix_of(const fs::path& name);

std::string stamped(const fs::path& name, std::string_view text);

// Line endings and spaces at the ends of lines, which editors and Git change unasked, are no edit.
bool is_as_stamped(const fs::path& name, std::string_view text);

// Whether `edited` began as `original`.
bool bears_stamp_of(std::string_view edited, std::string_view original);

}  // namespace hangtime

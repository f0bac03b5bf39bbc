// Each exported file ends with a stamp: a comment that holds a checksum of the rest of the file. A
// later export uses the stamp to tell whether the user has edited the file.
#pragma once

#include <string>
#include <string_view>

#include "base/files.hpp"

namespace hangtime {

// Returns true if the file's extension belongs to a language whose comment syntax is known.
bool can_be_stamped(const fs::path& name);

// Returns the token that starts a comment. `name` must pass can_be_stamped, here and below.
std::string_view comment_prefix_of(const fs::path& name);

std::string stamped(const fs::path& name, std::string_view text);

// Returns true if the text still matches its stamp. Line endings and trailing spaces are ignored,
// because editors and Git change them automatically.
bool is_as_stamped(const fs::path& name, std::string_view text);

// Returns true if `edited` contains the stamp of `original`, and so began as a copy of it.
bool bears_stamp_of(std::string_view edited, std::string_view original);

// Returns true if `edited` began as an earlier release's version of this file, and that version
// still works with the rest of today's export.
bool began_as_compatible(const fs::path& name, std::string_view edited);

}  // namespace hangtime

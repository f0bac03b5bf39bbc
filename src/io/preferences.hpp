// Files in the user's preferences folder that Hangtime rewrites.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "io/error.hpp"
#include "io/files.hpp"

namespace hangtime {

// Reads a file's text and writes it again as Hangtime would. Throws UserError if it can't.
using Rewriter = std::function<std::string(std::string_view)>;

// A file that `rewritten` would change was edited by hand, is damaged, or comes from a later
// version. It is kept under another name first, and `warnings` says so.
void save_preference(const fs::path& path, std::string_view text, const Rewriter& rewritten,
                     Warnings& warnings);

}  // namespace hangtime

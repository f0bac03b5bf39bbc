// Reads a Godot 4 scene, with the scenes and resources that it uses.
#pragma once

#include <string_view>

#include "base/files.hpp"
#include "levels/import/import_context.hpp"

namespace hangtime {

// `text` is the content of the file at `path`. Throws UserError, which for a binary scene, a
// Godot 3 scene or a lone resource says what to open instead.
void read_godot(const fs::path& path, std::string_view text, ImportContext& context);

}  // namespace hangtime

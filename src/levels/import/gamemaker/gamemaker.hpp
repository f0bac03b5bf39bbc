// Reads a GameMaker room, with the objects, sprites, tile sets and paths that it uses.
#pragma once

#include "levels/import/import_context.hpp"

namespace hangtime {

// Returns true for any resource of a GameMaker project, of any version that uses JSON.
bool is_gamemaker(const Fields& file);

// Throws UserError, which says how to convert it, if the file is from before version 2.3.
void require_gamemaker_2_3(const Fields& file);

// `file` is the content of the .yy at `path`. Throws UserError, which says what to open instead if
// that is no room, or is from before version 2.3.
void read_gamemaker(const Fields& file, const fs::path& path, ImportContext& context);

}  // namespace hangtime

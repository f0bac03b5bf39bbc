// Imports an LDtk project into a MapDescription.
#pragma once

#include "levels/import/import_context.hpp"

namespace hangtime {

bool is_ldtk(const Fields& file);

// `file` is a project or a separate level file (.ldtkl). `pick` names an entry of
// MapDescription::picks. If `pick` is empty or unknown, the default is loaded and
// MapDescription::pick_was_found is false.
void read_ldtk(const Fields& file, const fs::path& path, std::string_view pick,
               ImportContext& context);

}  // namespace hangtime

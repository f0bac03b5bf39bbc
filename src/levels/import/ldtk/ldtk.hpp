// The importer of LDtk's projects.
#pragma once

#include "levels/import/reading.hpp"

namespace hangtime {

bool is_ldtk(const Fields& file);

// `file` is a project, or a level that one keeps apart. `pick` is one of the description's picks.
// If it is empty or unknown, the description holds the usual one, and is_as_picked says so.
void read_ldtk(const Fields& file, const fs::path& path, std::string_view pick,
               MapReading& reading);

}  // namespace hangtime

// Tells the user which of a map's images can't be shown.
#pragma once

#include <string>
#include <vector>

#include "levels/import/imported_map.hpp"

namespace hangtime {

// Lists the first few paths, for a message.
std::string first_of(const std::vector<fs::path>& paths);

void note_missing_images(ImportedMap& imported);

}  // namespace hangtime

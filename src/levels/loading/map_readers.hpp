// Hands a map's file to the reader for its editor or engine.
#pragma once

#include <memory>
#include <string_view>

#include "levels/import/imported_map.hpp"

namespace hangtime {

// Fills in only the description and the files. `pick` names a part of a project, or is empty.
std::shared_ptr<ImportedMap> describe_map(const fs::path& path, std::string_view text,
                                          std::string_view pick);

}  // namespace hangtime

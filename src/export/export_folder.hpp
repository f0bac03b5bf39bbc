// Writes an engine's files into a folder, and spares those that the user has edited.
#pragma once

#include <string>
#include <vector>

#include "base/write_guard.hpp"
#include "export/engine_export.hpp"

namespace hangtime {

// The names of the files in the folder that are not as an export left them.
struct EditedFiles {
  std::vector<std::string> current;     // edits of the very text that this export has for them
  std::vector<std::string> in_the_way;  // this export has something else for them
};

// Throws UserError if the export can't go there at all.
EditedFiles edited_files(const EngineExport& exported, const fs::path& folder,
                         const WriteGuard& guard);

// Replaces every file but the `spared`, each atomically. Returns the paths that now hold the
// export.
std::vector<fs::path> write_export(const EngineExport& exported, const fs::path& folder,
                                   const std::vector<std::string>& spared);

}  // namespace hangtime

// Writes an engine export into a folder without overwriting files that the user has edited.
#pragma once

#include <string>
#include <vector>

#include "base/write_guard.hpp"
#include "export/engine_export.hpp"

namespace hangtime {

// The export's files that already exist in the folder and were written or edited by the user.
struct EditedFiles {
  std::vector<std::string> current;      // edited, and they work with the rest of the export
  std::vector<std::string> conflicting;  // the export conflicts with the user's version
};

// Finds the edited files. Throws UserError if `folder` can't hold the export at all.
EditedFiles edited_files(const EngineExport& exported, const fs::path& folder,
                         const WriteGuard& guard);

// Writes each file atomically, except those named in `spared`. Returns the paths that now hold the
// export, including files that were already up to date.
std::vector<fs::path> write_export(const EngineExport& exported, const fs::path& folder,
                                   const std::vector<std::string>& spared);

}  // namespace hangtime

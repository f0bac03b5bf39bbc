// Zip files, through minizip. Only a browser needs them, as it can't read or write a folder.
#pragma once

#include <span>
#include <string>

#include "export/engine_export.hpp"

namespace hangtime {

// Returns the bytes of a zip that holds the files, inside `folder`. Throws UserError.
std::string zip_of(const fs::path& folder, std::span<const ExportedFile> files);

// Replaces the zip with a folder of the same name that holds its files, and returns that folder.
// Throws UserError if the zip is damaged, locked or past the limits on a map's files.
fs::path unpack_zip(const fs::path& path);

}  // namespace hangtime

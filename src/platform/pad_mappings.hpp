// Loads the user's gamepad mappings. A mapping tells SDL which of a pad's buttons is which, and SDL
// has built-in mappings for most pads.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/files.hpp"

namespace hangtime {

constexpr std::string_view kPadMappingsFile = "gamecontrollerdb.txt";  // in the preferences folder

// Adds the mappings in the file, one per line. The file need not exist. A bad line gets a warning.
void load_pad_mappings(const fs::path& path, Warnings& warnings);

// If a newly connected device is a pad with no mapping, returns advice on adding one. `path` is the
// mappings file, or empty if there is no preferences folder.
std::optional<std::string> advice_on_mapping(int device_index, const fs::path& path);

}  // namespace hangtime

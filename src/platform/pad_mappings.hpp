// A mapping tells SDL which of a pad's buttons is which. It has one built in for most pads.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/files.hpp"

namespace hangtime {

constexpr std::string_view kPadMappingsFile = "gamecontrollerdb.txt";  // in the preferences folder

// Adds the user's own, one a line. The file need not exist. What is wrong with it gets a warning.
void load_pad_mappings(const fs::path& path, Warnings& warnings);

// For a device that was just plugged in: how to give it a mapping, if it is a pad that has none.
// `path` is that of the file above, or empty without a preferences folder.
std::optional<std::string> advice_on_mapping(int device_index, const fs::path& path);

}  // namespace hangtime

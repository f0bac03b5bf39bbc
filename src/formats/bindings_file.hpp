// Reads and writes the bindings file. Controls stay as names here, and platform/bindings.hpp turns
// the names into SDL's codes.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/preferences.hpp"
#include "formats/actions.hpp"

namespace hangtime {

constexpr double kWidestDeadZone = 0.9;

// Holds only what the file mentions.
struct BindingsFile {
  std::map<Action, std::vector<std::string>> keyboard;
  std::map<Action, std::vector<std::string>> gamepad;
  std::optional<double> dead_zone;
};

BindingsFile parse_bindings(std::string_view text, std::string_view source, Warnings& warnings);

void save_bindings(const LockedPreference& locked, const BindingsFile& file, Warnings& warnings);

// Tells a bindings file from a tuning. Throws UserError if the text is not a JSON object.
bool is_bindings(std::string_view text, std::string_view source);

}  // namespace hangtime

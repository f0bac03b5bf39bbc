// Buttons as input scripts and replays spell them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/buttons.hpp"

namespace hangtime {

// In any letter case. Empty unless it is one of `allowed`.
std::optional<Button> button_named(std::string_view name, Buttons allowed);

// In the order of the table.
std::vector<std::string_view> names_of(Buttons buttons);

// For an error message: "up, down or jump".
std::string alternatives_text(Buttons buttons);

}  // namespace hangtime

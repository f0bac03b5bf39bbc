// Converts between buttons and the names that input scripts and replays use for them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/buttons.hpp"

namespace hangtime {

// Looks up a button by name, ignoring letter case. Only the `allowed` buttons can match.
std::optional<Button> button_named(std::string_view name, Buttons allowed);

// Returns the names in the order of kButtonTable.
std::vector<std::string_view> names_of(Buttons buttons);

// Lists the buttons for an error message: "up, down or jump".
std::string alternatives_text(Buttons buttons);

}  // namespace hangtime

// Copying the workbench's tunings and level as a link, and opening one.
#pragma once

#include <optional>
#include <string_view>

#include "formats/link.hpp"
#include "workbench/host.hpp"
#include "workbench/state.hpp"

namespace hangtime {

// Both throw UserError. A link that can't be opened changes nothing.
void copy_link(WorkbenchState& state, Host& host);
void open_link(WorkbenchState& state, std::string_view text);

// The link holds a text room whole, even one that has a file, and leaves out an imported level.
Link link_to(const Document& document, const Level& level);
// Returns nothing if the link has no level. Throws UserError.
std::optional<Level> level_in(const Link& link, const LevelLibrary& levels);

}  // namespace hangtime

// Saves the text room in play, as a text room or as a Tiled map.
#pragma once

#include <string>

#include "workbench/browser.hpp"
#include "workbench/state.hpp"

namespace hangtime {

// In all of these, `purpose` is FilePurpose::save_room or FilePurpose::save_tiled_map.

// The room's own file, or else a name made from its title.
fs::path suggested_room_path(WorkbenchState& state, FilePurpose purpose);

// Says what saving there would lose, or nothing if it would lose nothing. Throws UserError if the
// room may not be saved there at all.
std::string warning_on_saving_room(WorkbenchState& state, FilePurpose purpose,
                                   const fs::path& path);

// Returns the notice to show.
std::string save_room(WorkbenchState& state, FilePurpose purpose, const fs::path& path);
void download_room(WorkbenchState& state, Browser& browser, FilePurpose purpose);

}  // namespace hangtime

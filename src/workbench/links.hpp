// Copying the workbench's tunings and level as a link, and opening one.
#pragma once

#include <string_view>

#include "formats/link.hpp"
#include "workbench/host.hpp"
#include "workbench/state.hpp"

namespace hangtime {

// Both throw UserError. A link that can't be opened changes nothing.
void copy_link(WorkbenchState& state, Host& host);
void open_link(WorkbenchState& state, std::string_view text);

// A browser tab keeps what tab_state returns, and passes its JSON to resume_tab after a reload.
Link tab_state(const WorkbenchState& state);
void resume_tab(WorkbenchState& state, std::string_view json);

}  // namespace hangtime

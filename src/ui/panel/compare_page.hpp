// The panel's page that pins a tuning as B, and sets it beside A.
#pragma once

#include "ui/widgets.hpp"
#include "ui/workspace.hpp"

namespace hangtime {

void draw_compare_page(const Workspace& workspace, Widgets& widgets);

}  // namespace hangtime

// What the workbench draws in the room: arcs, the what-if path, grid, hitboxes and velocity.
#pragma once

#include "ui/overlays/hud.hpp"
#include "ui/widgets.hpp"
#include "ui/workspace.hpp"

namespace hangtime {

// The arcs and the what-if path. Arcs have labels only while they hold still.
void draw_previews(Hud& hud, const Workspace& workspace);

// All that is switched on, the previews included.
void draw_overlays(Hud& hud, const Workspace& workspace);

// The switches, as rows of the panel.
void draw_overlay_switches(Settings& settings, Widgets& widgets);

}  // namespace hangtime

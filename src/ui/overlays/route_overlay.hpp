// The route check over the room: tints, the route, its windows, and the target.
#pragma once

#include "ui/overlays/hud.hpp"
#include "ui/workspace.hpp"

namespace hangtime {

// `play` is the one being shown, whose clock places the platforms.
void draw_route_overlay(Hud& hud, const Workspace& workspace, const Play& play);

}  // namespace hangtime

// Draws the route check's results over the room: reachable surfaces, the route, the timing window
// of each press, and the target.
#pragma once

#include <optional>

#include "ui/overlays/hud.hpp"
#include "workbench/route/route_check.hpp"
#include "workbench/route/route_ghost.hpp"

namespace hangtime {

// `play` is the Play on screen. Its clock positions the moving platforms. A `preview` is drawn in
// place of the route. `length` is the unit for a length in the room.
void draw_route_overlay(Hud& hud, const RouteCheck& check, const std::optional<RouteGhost>& ghost,
                        const Play& play, const routing::Route* preview, const Unit& length);

}  // namespace hangtime

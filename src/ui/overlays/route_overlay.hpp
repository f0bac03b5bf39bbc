// The route check over the room: tints, the route, its windows, and the target.
#pragma once

#include <optional>

#include "ui/overlays/hud.hpp"
#include "workbench/route/route_check.hpp"
#include "workbench/route/route_ghost.hpp"

namespace hangtime {

// `play` is the one being shown, whose clock places the platforms.
void draw_route_overlay(Hud& hud, const RouteCheck& check, const std::optional<RouteGhost>& ghost,
                        const Play& play);

}  // namespace hangtime

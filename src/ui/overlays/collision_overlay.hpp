// Outlines the collision shapes imported from a Tiled or LDtk level, over the level's art.
#pragma once

#include "levels/import/choices.hpp"
#include "ui/overlays/hud.hpp"

namespace hangtime {

Colour colour_of(Role role);

void draw_collision(const Hud& hud, const Room& room);

}  // namespace hangtime

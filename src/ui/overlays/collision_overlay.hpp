// Outlines the collision shapes of an imported level, over the level's art.
#pragma once

#include "levels/import/choices.hpp"
#include "ui/overlays/hud.hpp"
#include "workbench/play/play.hpp"

namespace hangtime {

Colour colour_of(Role role);

void draw_collision(const Hud& hud, const Play& play);

}  // namespace hangtime

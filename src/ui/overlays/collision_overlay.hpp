// The collision that was understood of a Tiled or LDtk level, as lines over its art.
#pragma once

#include "levels/import/choices.hpp"
#include "ui/overlays/hud.hpp"

namespace hangtime {

Colour colour_of(Role role);

void draw_collision(const Hud& hud, const Room& room);

}  // namespace hangtime

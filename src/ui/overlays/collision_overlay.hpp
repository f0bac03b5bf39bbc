// The collision that was understood of a Tiled or LDtk level, as lines over its art.
#pragma once

#include "io/maps/choices.hpp"
#include "ui/overlays/hud.hpp"

namespace hangtime {

SDL_Color colour_of(Role role);

void draw_collision(const Hud& hud, const Room& room);

}  // namespace hangtime

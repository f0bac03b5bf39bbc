// Draws the jump that falls short, in a level with no route.
#pragma once

#include "analysis/route/shortfall.hpp"
#include "formats/units.hpp"
#include "ui/overlays/hud.hpp"

namespace hangtime {

// The flight, the body where it comes nearest, and a measure of what is missing. `unit` is for a
// length in the room's pixels.
void draw_shortfall(Hud& hud, const routing::Shortfall& shortfall, const Unit& unit);

}  // namespace hangtime

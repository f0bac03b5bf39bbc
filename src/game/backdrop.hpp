// The parallax background.
#pragma once

#include "game/art.hpp"
#include "game/camera.hpp"
#include "io/level.hpp"

namespace hangtime {

// Covers the whole view. The horizon sinks as the view climbs above the room's bottom.
void draw_backdrop(SDL_Renderer* renderer, const Art& art, const View& view, const Level& level,
                   double seconds);

}  // namespace hangtime

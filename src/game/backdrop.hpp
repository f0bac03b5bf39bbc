// The parallax background.
#pragma once

#include "game/art.hpp"
#include "game/camera.hpp"

namespace hangtime {

// Covers the whole view. The horizon sinks as the view climbs above `room_bottom`.
void draw_backdrop(SDL_Renderer* renderer, const Art& art, const View& view, double room_bottom,
                   double seconds);

}  // namespace hangtime

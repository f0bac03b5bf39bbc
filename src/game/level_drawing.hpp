// Draws the tiles in view, so a frame costs the same in a room of any size.
#pragma once

#include "game/art.hpp"
#include "game/play.hpp"

namespace hangtime {

void draw_level(SDL_Renderer* renderer, const Art& art, const Play& play, const View& view);

}  // namespace hangtime

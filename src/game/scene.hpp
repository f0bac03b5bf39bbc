// The picture of the game: background, level and player.
#pragma once

#include "game/art.hpp"
#include "game/play.hpp"

namespace hangtime {

void draw_scene(SDL_Renderer* renderer, const Art& art, const Play& play, const Shot& shot);

}  // namespace hangtime

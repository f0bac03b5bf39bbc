// Copies a sprite that may be magnified far past the edges of the view.
#pragma once

#include <SDL.h>

#include "base/pixels.hpp"

namespace hangtime {

// Works like SDL_RenderCopyEx without rotation, but its time and memory are bounded by the view's
// size. SDL's software renderer would first build the whole magnified image, which can take
// gigabytes.
void copy_clipped(SDL_Renderer* renderer, SDL_Texture* texture, const SDL_Rect& source,
                  const SDL_Rect& target, SDL_RendererFlip flip, Vec2i view_size);

}  // namespace hangtime

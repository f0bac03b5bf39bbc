// Copies a sprite that may be magnified far past the edges of the view.
#pragma once

#include <SDL.h>

#include "base/pixels.hpp"

namespace hangtime {

// As SDL_RenderCopyEx with no turn, but in time and memory that the size of the view bounds. SDL's
// software renderer first builds the whole magnified picture, which can take gigabytes.
void copy_clipped(SDL_Renderer* renderer, SDL_Texture* texture, const SDL_Rect& source,
                  const SDL_Rect& target, SDL_RendererFlip flip, Vec2i view_size);

}  // namespace hangtime

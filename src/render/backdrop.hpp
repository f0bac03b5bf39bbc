// The parallax background.
#pragma once

#include "levels/level.hpp"
#include "render/art.hpp"
#include "workbench/look/camera.hpp"

namespace hangtime {

// In pixels of the built-in art, but for its size.
struct BackdropView {
  Vec2i size{};
  int zoom = 1;
  double left = 0;
  double climb = 0;  // above the room's bottom
};

BackdropView backdrop_view(const View& view, const Room& room);

void draw_backdrop(SDL_Renderer* renderer, const Art& art, const BackdropView& view, Sky band,
                   double seconds);

}  // namespace hangtime

// The parallax background.
#pragma once

#include "levels/level.hpp"
#include "render/art.hpp"
#include "workbench/look/camera.hpp"

namespace hangtime {

// `size` is in output pixels. `left` and `climb` are in pixels of the built-in art.
struct BackdropView {
  Vec2i size{};
  int zoom = 1;
  double left = 0;
  double climb = 0;  // the height of the view's bottom above the room's bottom
};

BackdropView backdrop_view(const View& view, const Room& room);

void draw_backdrop(SDL_Renderer* renderer, const Art& art, const BackdropView& view, Sky band,
                   double seconds);

}  // namespace hangtime

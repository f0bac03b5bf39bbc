// The picture of the game: background, level and player.
#pragma once

#include "game/art.hpp"
#include "game/play.hpp"

namespace hangtime {

class Scene {
 public:
  // Throws UserError when a sprite is missing.
  Scene(SDL_Renderer* renderer, const Shipped& shipped);

  void draw(const Play& play, const Shot& shot);

 private:
  void draw_coarse_backdrop(const Shot& shot, const Level& level);

  SDL_Renderer* renderer_;
  Art art_;
  bool software_;
  Sheet coarse_;
};

}  // namespace hangtime

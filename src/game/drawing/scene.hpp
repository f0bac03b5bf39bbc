// The picture of the game: background, level and player.
#pragma once

#include "game/drawing/art.hpp"
#include "game/drawing/map_drawing.hpp"
#include "game/play.hpp"

namespace hangtime {

class Scene {
 public:
  // Throws UserError when a sprite is missing.
  Scene(SDL_Renderer* renderer, const Shipped& shipped);

  // A level's images are loaded when it is first drawn, and one that fails gets a warning.
  void draw(const Play& play, const Shot& shot, Warnings& warnings);

 private:
  void draw_text_room(const Canvas& canvas, const Play& play, const Shot& shot);
  void draw_map(const Canvas& canvas, const Play& play, const Shot& shot);
  void draw_sky(const Shot& shot, const Level& level);

  SDL_Renderer* renderer_;
  Art art_;
  bool software_;
  Sheet coarse_;
  MapPainter map_;
};

}  // namespace hangtime

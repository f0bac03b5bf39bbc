// The picture of the game: background, level and player.
#pragma once

#include "render/art.hpp"
#include "render/map_drawing.hpp"
#include "workbench/play/play.hpp"

namespace hangtime {

class Scene {
 public:
  // Throws UserError when a sprite is missing.
  Scene(SDL_Renderer* renderer, const ShippedFiles& shipped);

  // A level's images are loaded when it is first drawn, and one that fails gets a warning.
  void draw(const Play& play, const Snapshot& snapshot, Warnings& warnings);

 private:
  void draw_text_room(const Canvas& canvas, const Play& play, const Snapshot& snapshot);
  void draw_map(const Canvas& canvas, const Play& play, const Snapshot& snapshot);
  void draw_sky(const Snapshot& snapshot, const Level& level);

  SDL_Renderer* renderer_;
  Art art_;
  bool software_;
  Sheet coarse_;
  MapPainter map_;
};

}  // namespace hangtime

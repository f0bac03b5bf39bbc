// Draws the game world: the background, the level and the player.
#pragma once

#include "render/art.hpp"
#include "render/map_drawing.hpp"
#include "workbench/character/character.hpp"
#include "workbench/play/play.hpp"

namespace hangtime {

class Scene {
 public:
  // Throws UserError when a sprite is missing.
  Scene(SDL_Renderer* renderer, const ShippedFiles& shipped);

  // A level's images are loaded when the level is first drawn. An image that fails gets a warning.
  void draw(const Play& play, const Character& character, const Snapshot& snapshot,
            Warnings& warnings);

 private:
  void draw_text_room(const Canvas& canvas, const Play& play, const Snapshot& snapshot);
  void draw_map(const Canvas& canvas, const Play& play, const Snapshot& snapshot);
  void draw_sky(const Snapshot& snapshot, const Level& level);

  SDL_Renderer* renderer_;
  Art art_;
  std::shared_ptr<const Picture> character_picture_;  // which character_art_ was made from
  CharacterArt character_art_;
  bool software_;
  Sheet low_res_sky_;
  MapPainter map_;
};

}  // namespace hangtime

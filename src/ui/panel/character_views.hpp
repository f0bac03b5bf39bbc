// The pictures on the character's page: a move being played, and the frames to choose from.
#pragma once

#include <memory>
#include <optional>

#include "platform/sdl.hpp"
#include "ui/widgets/widgets.hpp"
#include "workbench/character/character.hpp"

namespace hangtime {

class CharacterViews {
 public:
  CharacterViews(SDL_Renderer* renderer, Widgets& widgets)
      : renderer_(renderer), widgets_(widgets) {}

  // Plays `clip`, with the feet and the body marked. `body` is the collision box, in the picture's
  // px. Returns the place in the frame that was clicked or dragged to, if any.
  std::optional<Vec2i> draw_preview(const Character& character, Clip clip, Vec2 body, double now);

  // Marks the frames of `clip`. Returns the range that was clicked or dragged over, if any.
  std::optional<ClipChoice> draw_frames(const Character& character, Clip clip, double now);

 private:
  void upload(const Character& character);
  // `corner` is the whole frame's, and `scale` is in points a pixel.
  void draw_frame(const Character& character, std::size_t index, ImVec2 corner, float scale) const;
  void draw_thumbnail(const Character& character, std::size_t index, bool is_chosen,
                      bool is_playing) const;

  SDL_Renderer* renderer_;
  Widgets& widgets_;
  std::shared_ptr<const Picture> uploaded_;
  Owned<SDL_Texture> texture_;
  int drag_start_ = -1;  // the frame where the button went down
};

}  // namespace hangtime

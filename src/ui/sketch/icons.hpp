// Draws a brush with the room's own art, and the tools as small pictures of their own.
#pragma once

#include <imgui.h>

#include <cstdint>
#include <functional>
#include <map>
#include <string_view>
#include <utility>

#include "platform/sdl.hpp"
#include "ui/sketch/tools.hpp"
#include "ui/widgets/theme.hpp"

namespace hangtime {

// Loads a built-in sprite sheet by its name.
using SpriteLoader = std::function<Owned<SDL_Texture>(std::string_view name)>;

// A square in which to draw, in points.
struct IconPlace {
  ImDrawList& list;
  ImVec2 corner;
  float size = 0;
  std::uint8_t alpha = 0xff;
};

class BrushIcons {
 public:
  explicit BrushIcons(SpriteLoader load) : load_(std::move(load)) {}

  void draw(const IconPlace& place, Brush brush, GroundArt ground);

 private:
  // Both boxes are in the art's pixels, of which the place is one tile.
  void copy(const IconPlace& place, std::string_view sheet, const Box& source, Vec2 offset = {});

  SpriteLoader load_;
  std::map<std::string_view, Owned<SDL_Texture>> sheets_;  // each is loaded when it is first drawn
};

void draw_tool_icon(const IconPlace& place, Tool tool);
void draw_rectangle_icon(const IconPlace& place);

}  // namespace hangtime

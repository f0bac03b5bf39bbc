// Where to look, and how the room maps to the screen.
#pragma once

#include "base/pixels.hpp"
#include "sim/geometry.hpp"
#include "sim/world.hpp"

namespace hangtime {

// Stepped with the world, and blended between steps like it.
struct Camera {
  Vec2 centre;
  Vec2 anchor;      // where the feet were when they last left the dead zone
  double lead = 0;  // px ahead of that
};

Camera camera_on(const World& world, double tile_size);
Camera follow(Camera camera, const World& world, const Presentation& presentation,
              double tile_size);

struct View {
  Vec2i size{};     // output pixels, from the window's top-left
  double zoom = 1;  // output pixels to a room pixel
  Vec2 origin;      // the room position at the top-left, on a whole output pixel

  [[nodiscard]] Box visible() const;
  [[nodiscard]] View shifted(Vec2 by) const;
  [[nodiscard]] Vec2i to_screen(Vec2 position) const;
};

// As near `centre` as shows the body and nothing beside or below the room. It shows about
// as many tiles whatever their size.
View view_of(Vec2 centre, const Box& body, const Box& bounds, Vec2i size, double magnification = 1,
             double tile_size = 16);

}  // namespace hangtime

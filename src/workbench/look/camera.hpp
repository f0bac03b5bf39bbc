// The follow camera, and the mapping from room positions to screen pixels.
#pragma once

#include "base/pixels.hpp"
#include "sim/geometry.hpp"
#include "sim/world.hpp"

namespace hangtime {

// The camera advances once a step, and is interpolated between steps as the world is.
struct Camera {
  Vec2 centre;
  Vec2 anchor;      // the point that is followed; the feet drag it when they leave the dead zone
  double lead = 0;  // look-ahead from the anchor, in px
};

Camera camera_on(const World& world, double tile_size);
Camera follow(Camera camera, const World& world, const Presentation& presentation,
              double tile_size);

struct View {
  Vec2i size{};     // output pixels, from the window's top-left
  double zoom = 1;  // output pixels per room pixel
  Vec2 origin;      // the room position at the top-left, on a whole output pixel

  [[nodiscard]] Box visible() const;
  [[nodiscard]] View shifted(Vec2 by) const;
  [[nodiscard]] Vec2i to_screen(Vec2 position) const;
};

// Returns the view nearest to `centre` that shows the body and, where the room is large enough,
// nothing beside or below the room. The zoom shows about the same number of tiles at any tile size.
View view_of(Vec2 centre, const Box& body, const Box& bounds, Vec2i size, double magnification = 1,
             double tile_size = 16);

}  // namespace hangtime

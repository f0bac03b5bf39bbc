// A camera that the user pans and zooms by hand, as on the sketch pad.
#pragma once

#include "workbench/look/camera.hpp"

namespace hangtime {

// Places and distances on the screen are in output pixels.
class FreeCamera {
 public:
  // It starts out showing just what `view` does.
  FreeCamera(const View& view, double tile_size)
      : origin_(view.origin), zoom_(view.zoom), tile_size_(tile_size) {}

  // Every tile is a whole number of output pixels, so that no seams show.
  [[nodiscard]] View view(Vec2i size) const;

  // Moves the picture along with a drag.
  void pan(Vec2 pixels) { origin_ = origin_ - pixels * (1 / shown_zoom()); }
  // Follows a room whose contents have all moved by `room_pixels`.
  void shift(Vec2 room_pixels) { origin_ = origin_ + room_pixels; }
  // Zooms about `pixel`, which goes on showing the same place.
  void zoom_by(double factor, Vec2 pixel);
  // Shows all of `area` in the middle of `space`, or as much as the least zoom allows.
  void fit(const Box& area, const Box& space);
  // Pans back if the middle of the view has left `bounds` so far behind that the room is lost.
  void keep_near(const Box& bounds, Vec2i size);

 private:
  [[nodiscard]] double shown_zoom() const;

  Vec2 origin_;
  double zoom_;  // not rounded, so that the small steps of a pinch add up
  double tile_size_;
};

}  // namespace hangtime

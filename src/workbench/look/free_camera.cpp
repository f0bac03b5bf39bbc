#include "workbench/look/free_camera.hpp"

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

// The size of a tile, in output pixels.
constexpr double kSmallestTile = 6;
constexpr double kLargestTile = 192;
constexpr double kLargestFittedTile = 48;

constexpr double kLeastShareShown = 0.15;  // of the view, that the room keeps on each axis

}  // namespace

double FreeCamera::shown_zoom() const {
  return std::max(std::round(zoom_ * tile_size_), 1.0) / tile_size_;
}

View FreeCamera::view(Vec2i size) const {
  return View{size, shown_zoom(), {}}.shifted(origin_);
}

void FreeCamera::zoom_by(double factor, Vec2 pixel) {
  const Vec2 place = origin_ + pixel * (1 / shown_zoom());
  zoom_ = std::clamp(zoom_ * factor, kSmallestTile / tile_size_, kLargestTile / tile_size_);
  origin_ = place - pixel * (1 / shown_zoom());
}

void FreeCamera::fit(const Box& area, const Box& space) {
  const double zoom =
      std::min(size_of(space).x / size_of(area).x, size_of(space).y / size_of(area).y);
  zoom_ = std::clamp(std::floor(zoom * tile_size_), kSmallestTile, kLargestFittedTile) / tile_size_;
  origin_ = centre_of(area) - centre_of(space) * (1 / zoom_);
}

void FreeCamera::keep_near(const Box& bounds, Vec2i size) {
  const auto keep = [&](double start, int pixels, double from, double to) {
    const double length = pixels / shown_zoom();
    return std::min(std::max(start, from - (1 - kLeastShareShown) * length),
                    to - kLeastShareShown * length);
  };
  origin_ = {keep(origin_.x, size.x, bounds.left, bounds.right),
             keep(origin_.y, size.y, bounds.top, bounds.bottom)};
}

}  // namespace hangtime

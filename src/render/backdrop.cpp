#include "render/backdrop.hpp"

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

constexpr double kMostClimb = 320;   // px, beyond which the horizon sinks no further
constexpr double kCloudSpeed = 2.5;  // px/s

struct Layer {
  const Sheet& sheet;
  double parallax;  // fraction of the camera's movement
  double height;    // px from the view's bottom to the layer's top

  [[nodiscard]] int rows() const { return sheet.size.y / static_cast<int>(kSkyNames.size()); }
};

class LayerPainter {
 public:
  LayerPainter(SDL_Renderer* renderer, const BackdropView& view, Sky sky)
      : renderer_(renderer),
        view_(view),
        band_(static_cast<int>(sky)),
        climb_(std::min(view.climb, kMostClimb)) {}

  [[nodiscard]] int top_of(const Layer& layer) const {
    return view_.size.y - scaled(layer.height - climb_ * layer.parallax);
  }

  [[nodiscard]] int bottom_of(const Layer& layer) const {
    return top_of(layer) + layer.rows() * view_.zoom;
  }

  void place(const Layer& layer, int left) const {
    const SDL_Rect target{left, top_of(layer), layer.sheet.size.x * view_.zoom,
                          layer.rows() * view_.zoom};
    const SDL_Rect source{0, band_ * layer.rows(), layer.sheet.size.x, layer.rows()};
    SDL_RenderCopy(renderer_, layer.sheet.texture.get(), &source, &target);
  }

  void repeat(const Layer& layer, double drift = 0) const {
    const double width = layer.sheet.size.x;
    const double scroll = view_.left * layer.parallax + drift;
    for (int left = -scaled(scroll - std::floor(scroll / width) * width); left < view_.size.x;
         left += scaled(width)) {
      place(layer, left);
    }
  }

  // Fills the screen rows `from` to `to` with the colour of the first pixel in `layer_row`.
  void extend(const Layer& layer, int layer_row, int from, int to) const {
    const SDL_Rect pixel{0, band_ * layer.rows() + layer_row, 1, 1};
    const SDL_Rect target{0, from, view_.size.x, std::min(to, view_.size.y) - from};
    if (target.h > 0) {
      SDL_RenderCopy(renderer_, layer.sheet.texture.get(), &pixel, &target);
    }
  }

  void extend_down(const Layer& layer, int to) const {
    extend(layer, layer.rows() - 1, bottom_of(layer), to);
  }

 private:
  [[nodiscard]] int scaled(double pixels) const {
    return static_cast<int>(std::lround(pixels * view_.zoom));
  }

  SDL_Renderer* renderer_;
  const BackdropView& view_;
  int band_;
  double climb_;
};

}  // namespace

BackdropView backdrop_view(const View& view, const Room& room) {
  const double unit = art_pixel(room.tile_size);
  return {view.size, std::max(static_cast<int>(std::lround(view.zoom * unit)), 1),
          view.origin.x / unit, (room.bounds.bottom - view.visible().bottom) / unit};
}

void draw_backdrop(SDL_Renderer* renderer, const Art& art, const BackdropView& view, Sky band,
                   double seconds) {
  const LayerPainter painter(renderer, view, band);
  const Layer sky{art.sky, 0.02, 268};
  const Layer sun{art.sun, 0.03, 176};
  const Layer clouds{art.clouds, 0.06, 226};
  const Layer peaks{art.peaks, 0.08, 170};
  const Layer hills{art.hills, 0.18, 128};
  const Layer pines{art.pines, 0.32, 134};

  // Each layer's fill stops where the next is sure to cover it.
  painter.extend(sky, 0, 0, painter.top_of(sky));
  painter.repeat(sky);
  painter.extend_down(sky, painter.bottom_of(peaks));
  painter.place(sun, view.size.x * 3 / 4 - art.sun.size.x * view.zoom / 2);
  painter.repeat(clouds, seconds * kCloudSpeed);
  painter.repeat(peaks);
  painter.extend_down(peaks, painter.bottom_of(hills));
  painter.repeat(hills);
  painter.extend_down(hills, painter.bottom_of(pines));
  painter.repeat(pines);
  painter.extend_down(pines, view.size.y);
}

}  // namespace hangtime

#include "render/stamp_drawing.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "levels/import/object_bounds.hpp"
#include "levels/import/placement.hpp"

namespace hangtime {
namespace {

constexpr int kMostRepeats = 20'000;  // the most copies of one repeating image to draw

// A rotated image can't be clipped to the view first, so it is skipped if a side is longer than
// this many output pixels.
constexpr int kLongestTurnedSide = 8192;

SDL_RendererFlip flip_of(bool across, bool down) {
  return static_cast<SDL_RendererFlip>((across ? SDL_FLIP_HORIZONTAL : 0) |
                                       (down ? SDL_FLIP_VERTICAL : 0));
}

// SDL flips first, and then rotates about the centre. A diagonal flip is therefore drawn as a flip
// and a quarter turn.
void copy_stamp(const Canvas& canvas, const Sheet& sheet, const Box& from, const Stamp& stamp) {
  const auto whole = [](double length) { return static_cast<int>(std::lround(length)); };
  const SDL_Rect source{whole(from.left), whole(from.top), whole(size_of(from).x),
                        whole(size_of(from).y)};
  const Vec2 middle = centre_of(stamp.box);
  SDL_Rect target =
      canvas.on_screen(moved(stamp.box, turned(middle, stamp.pivot, stamp.degrees) - middle));
  const Flips& flips = stamp.flips;
  if (stamp.degrees == 0 && !flips.diagonal) {
    return canvas.copy_to(sheet, source, target, flip_of(flips.across, flips.down));
  }
  if (std::max(target.w, target.h) > kLongestTurnedSide) {
    return;
  }
  if (flips.diagonal) {
    const int side = target.w - target.h;
    target = {target.x + side / 2, target.y - side / 2, target.h, target.w};
    SDL_RenderCopyEx(canvas.renderer, sheet.texture.get(), &source, &target, 90 + stamp.degrees,
                     nullptr, flip_of(flips.down, !flips.across));
  } else {
    SDL_RenderCopyEx(canvas.renderer, sheet.texture.get(), &source, &target, stamp.degrees, nullptr,
                     flip_of(flips.across, flips.down));
  }
}

// Draws the part of the image that falls inside the stamp, if the whole image covers `whole`.
void copy_part(const Canvas& canvas, const Sheet& sheet, const Box& from, const Box& whole,
               Stamp stamp) {
  stamp.box = shared_part(whole, stamp.box);
  const Vec2 skipped{
      stamp.flips.across ? whole.right - stamp.box.right : stamp.box.left - whole.left,
      stamp.flips.down ? whole.bottom - stamp.box.bottom : stamp.box.top - whole.top};
  copy_stamp(canvas, sheet, box_at(Vec2{from.left, from.top} + skipped, size_of(stamp.box)), stamp);
}

// Tiles the image across the stamp's box. The copies at its edges are cropped to fit.
void repeat_stamp(const Canvas& canvas, const Sheet& sheet, const Box& from, const Stamp& stamp) {
  const Box view = box_drawn(
      Stamp{.box = canvas.view.visible(), .pivot = stamp.pivot, .degrees = -stamp.degrees});
  const Box shown = shared_part(view, stamp.box);
  const Vec2 size = size_of(from);
  const auto first = [](double edge, double start, double step) {
    return start + std::floor((edge - start) / step) * step;
  };
  const Vec2 start{first(shown.left, stamp.pivot.x, size.x),
                   first(shown.top, stamp.pivot.y, size.y)};
  int left = kMostRepeats;
  for (int row = 0; start.y + row * size.y < shown.bottom && left-- > 0; ++row) {
    for (int column = 0; start.x + column * size.x < shown.right && left-- > 0; ++column) {
      copy_part(canvas, sheet, from, box_at(start + Vec2{column * size.x, row * size.y}, size),
                stamp);
    }
  }
}

}  // namespace

void draw_image_stamp(const Canvas& canvas, const Sheet& sheet, const Box& source,
                      const Stamp& stamp, Colour tint) {
  SDL_Texture* texture = sheet.texture.get();
  SDL_SetTextureColorMod(texture, tint.r, tint.g, tint.b);
  SDL_SetTextureAlphaMod(texture, tint.a);
  SDL_SetTextureScaleMode(texture,
                          canvas.view.zoom < 1 ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
  (stamp.repeats ? repeat_stamp : copy_stamp)(canvas, sheet, source, stamp);
}

void draw_plain_stamp(const Canvas& canvas, const Stamp& stamp, Colour colour) {
  if (std::fmod(stamp.degrees, 90) == 0) {
    return canvas.fill(shared_part(box_drawn(stamp), grown(canvas.view.visible(), 1)), colour);
  }
  const Vec2 size = size_of(stamp.box) * canvas.view.zoom;
  if (std::max(size.x, size.y) > kLongestTurnedSide) {
    return;
  }
  std::vector<SDL_Vertex> corners;
  for (const Vec2 corner : outline_of(stamp.box).points) {
    const Vec2i at = canvas.view.to_screen(turned(corner, stamp.pivot, stamp.degrees));
    corners.push_back({{static_cast<float>(at.x), static_cast<float>(at.y)},
                       {colour.r, colour.g, colour.b, colour.a},
                       {}});
  }
  constexpr std::array kTwoTriangles{0, 1, 2, 0, 2, 3};
  SDL_SetRenderDrawBlendMode(canvas.renderer, SDL_BLENDMODE_BLEND);
  SDL_RenderGeometry(canvas.renderer, nullptr, corners.data(), 4, kTwoTriangles.data(), 6);
}

}  // namespace hangtime

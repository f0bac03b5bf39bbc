#include "render/clipped_copy.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <vector>

namespace hangtime {
namespace {

// A stretch of the texture along one axis, and where it goes on screen.
struct Slice {
  int source = 0;
  int source_length = 0;
  int target = 0;
  int target_length = 0;
};

// The first and last visible texels get slices of their own. A single texel has one colour along
// this axis, so it can be cut at the view's edge without stretching the rest.
std::vector<Slice> slices_in_view(const Slice& whole, bool flipped, int view_length) {
  const double scale = 1.0 * whole.target_length / whole.source_length;
  const auto within = [](double value, int most) {
    return static_cast<int>(std::clamp(value, 0.0, 1.0 * most));
  };
  const int first = within(std::floor(-whole.target / scale), whole.source_length);
  const int end = within(std::ceil((view_length - whole.target) / scale), whole.source_length);
  const int second = std::min(first + 1, end);
  const std::array cuts{first, second, std::max(second, end - 1), end};
  std::vector<Slice> slices;
  for (std::size_t cut = 0; cut + 1 < cuts.size(); ++cut) {
    const int from = within(whole.target + std::round(cuts[cut] * scale), view_length);
    const int to = within(whole.target + std::round(cuts[cut + 1] * scale), view_length);
    if (from < to) {
      slices.push_back({whole.source + (flipped ? whole.source_length - cuts[cut + 1] : cuts[cut]),
                        cuts[cut + 1] - cuts[cut], from, to - from});
    }
  }
  return slices;
}

}  // namespace

void copy_clipped(SDL_Renderer* renderer, SDL_Texture* texture, const SDL_Rect& source,
                  const SDL_Rect& target, SDL_RendererFlip flip, Vec2i view_size) {
  const SDL_Rect view{0, 0, view_size.x, view_size.y};
  if (SDL_RectEmpty(&source) == SDL_TRUE || SDL_HasIntersection(&target, &view) == SDL_FALSE) {
    return;
  }
  constexpr int kSmallSide = 256;  // px
  if (target.w <= std::max(view.w, kSmallSide) && target.h <= std::max(view.h, kSmallSide)) {
    SDL_RenderCopyEx(renderer, texture, &source, &target, 0, nullptr, flip);
    return;
  }
  const std::vector<Slice> columns = slices_in_view({source.x, source.w, target.x, target.w},
                                                    (flip & SDL_FLIP_HORIZONTAL) != 0, view.w);
  for (const Slice& row : slices_in_view({source.y, source.h, target.y, target.h},
                                         (flip & SDL_FLIP_VERTICAL) != 0, view.h)) {
    for (const Slice& column : columns) {
      const SDL_Rect from{column.source, row.source, column.source_length, row.source_length};
      const SDL_Rect to{column.target, row.target, column.target_length, row.target_length};
      SDL_RenderCopyEx(renderer, texture, &from, &to, 0, nullptr, flip);
    }
  }
}

}  // namespace hangtime

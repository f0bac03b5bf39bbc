// Helpers that draw sprites and rectangles at room positions, through the current view.
#pragma once

#include "render/art.hpp"
#include "render/clipped_copy.hpp"
#include "workbench/look/camera.hpp"

namespace hangtime {

struct Canvas {
  SDL_Renderer* renderer;
  const Art& art;
  const View& view;

  [[nodiscard]] SDL_Rect on_screen(const Box& box) const {
    const Vec2i from = view.to_screen({box.left, box.top});
    const Vec2i to = view.to_screen({box.right, box.bottom});
    return {from.x, from.y, to.x - from.x, to.y - from.y};
  }

  // `target` is in output pixels.
  void copy_to(const Sheet& sheet, const SDL_Rect& source, const SDL_Rect& target,
               SDL_RendererFlip flip = SDL_FLIP_NONE) const {
    copy_clipped(renderer, sheet.texture.get(), source, target, flip, view.size);
  }

  void copy(const Sheet& sheet, const SDL_Rect& source, const Box& box) const {
    copy_to(sheet, source, on_screen(box));
  }

  void copy_cell(const Sheet& sheet, Vec2i cell, const Box& box) const {
    copy(sheet, {cell.x * kArtTile, cell.y * kArtTile, kArtTile, kArtTile}, box);
  }

  // Each flag is true if another tile of the same block adjoins that side.
  void copy_block(Block block, const Box& box, bool left, bool right, bool up, bool down) const {
    const int joins = (left ? 1 : 0) + (right ? 2 : 0) + (up ? 4 : 0) + (down ? 8 : 0);
    copy_cell(art.blocks, {joins, static_cast<int>(block)}, box);
  }

  void fill(const Box& box, Colour colour) const {
    const SDL_Rect target = on_screen(box);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
    SDL_RenderFillRect(renderer, &target);
  }

  void dot(Vec2 centre, double size, Colour colour) const {
    fill(grown({centre.x, centre.y, centre.x, centre.y}, size / 2), colour);
  }
};

}  // namespace hangtime

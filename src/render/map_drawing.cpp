#include "render/map_drawing.hpp"

#include <algorithm>
#include <climits>
#include <cmath>

#include "levels/import/placement.hpp"
#include "workbench/look/palette.hpp"

namespace hangtime {
namespace {

constexpr double kCellsASquare = 16;
constexpr int kMostRepeats = 20'000;           // the most copies of one repeating image to draw
constexpr Colour kPlainSky{0x56, 0x68, 0x8f};  // dark tiles and light ones both show on it

// A rotated image can't be clipped to the view first, so it is skipped if a side is longer than
// this many output pixels.
constexpr int kLongestTurnedSide = 8192;

const MapTile& frame_of(const MapDescription& map, std::uint32_t tile, double seconds) {
  const std::vector<TileFrame>& frames = map.tiles[tile].frames;
  if (frames.empty()) {
    return map.tiles[tile];
  }
  const auto frame = std::ranges::upper_bound(frames, std::fmod(seconds, frames.back().until), {},
                                              &TileFrame::until);
  return map.tiles[frame == frames.end() ? tile : frame->tile];
}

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

// Tiles the image across the stamp's box. The last copy in each row and column is cropped to fit.
void repeat_stamp(const Canvas& canvas, const Sheet& sheet, const Box& from, const Stamp& stamp) {
  const Box view = canvas.view.visible();
  const Vec2 size = size_of(from);
  const auto first = [](double edge, double start, double step) {
    return start + std::floor((edge - start) / step) * step;
  };
  const Vec2 start{first(std::max(view.left, stamp.box.left), stamp.pivot.x, size.x),
                   first(std::max(view.top, stamp.box.top), stamp.pivot.y, size.y)};
  const Vec2 end{std::min(view.right, stamp.box.right), std::min(view.bottom, stamp.box.bottom)};
  int left = kMostRepeats;
  for (int row = 0; start.y + row * size.y < end.y && left-- > 0; ++row) {
    for (int column = 0; start.x + column * size.x < end.x && left-- > 0; ++column) {
      const Vec2 corner = start + Vec2{column * size.x, row * size.y};
      const Vec2 part{std::min(size.x, stamp.box.right - corner.x),
                      std::min(size.y, stamp.box.bottom - corner.y)};
      copy_stamp(canvas, sheet, box_at({from.left, from.top}, part), {0, box_at(corner, part)});
    }
  }
}

Colour opaque(Colour colour) {
  return {colour.r, colour.g, colour.b, 0xff};
}

}  // namespace

MapPainter::CellIndex::CellIndex(const std::vector<Cell>& cells, const MapLayer& layer,
                                 const MapDescription& map)
    : side(std::max(layer.cell_size.y, 1.0) * kCellsASquare),
      reach(std::max(layer.cell_size.x, layer.cell_size.y)) {
  const auto square_of = [&](double position) {
    return static_cast<int>(std::floor(position / side));
  };
  const double cell_side = reach;
  for (std::uint32_t at = 0; at < cells.size(); ++at) {
    const MapTile& tile = map.tiles[cells[at].tile];
    squares[{square_of(cells[at].y), square_of(cells[at].x)}].push_back(at);
    reach = std::max(reach, cell_side + std::max(tile.size.x, tile.size.y) +
                                std::max(std::abs(tile.offset.x), std::abs(tile.offset.y)));
  }
}

std::vector<std::uint32_t> MapPainter::CellIndex::near(const Box& area) const {
  const Box wide = grown(area, reach);
  const int first_row = static_cast<int>(std::clamp(std::floor(wide.top / side), -1e9, 1e9));
  std::vector<std::uint32_t> found;
  for (auto square = squares.lower_bound({first_row, INT_MIN});
       square != squares.end() && square->first.first * side <= wide.bottom; ++square) {
    const double left = square->first.second * side;
    if (left <= wide.right && left + side >= wide.left) {
      found.insert(found.end(), square->second.begin(), square->second.end());
    }
  }
  std::sort(found.begin(), found.end());
  return found;
}

void MapPainter::prepare(SDL_Renderer* renderer, const std::shared_ptr<const ImportedMap>& imported,
                         Warnings& warnings) {
  if (std::exchange(imported_, imported) == imported) {
    return;
  }
  layers_.clear();
  has_art_ = false;
  images_.load(renderer, imported ? imported->map.images : std::vector<MapImage>{}, warnings);
  if (!imported) {
    return;
  }
  const MapDescription& map = imported->map;
  has_art_ = !imported->ground_images.empty() &&
             std::ranges::all_of(imported->ground_images,
                                 [&](std::size_t image) { return images_.at(image) != nullptr; });
  for (const MapLayer& layer : map.layers) {
    layers_.push_back({{layer.tiles, layer, map}, {layer.values, layer, map}, layer.parallax});
  }
  is_scenery_.assign(map.tiles.size(), false);
  for (const MapPart& part : imported->parts) {
    if (part.value) {
      is_scenery_[*part.value] = part.role == Role::scenery;
    } else if (part.role != Role::scenery) {
      // A layer with collision must be drawn where it collides, so it gets no parallax.
      layers_[part.layer].parallax = {1, 1};
    }
  }
}

// A Tiled map's background colour extends above the map, because the room is open at the top.
void MapPainter::draw_colours(const Canvas& canvas) const {
  const Box view = canvas.view.visible();
  for (const MapArea& area : imported_->map.areas) {
    Box box = moved(area.box, imported_->origin * -1);
    box.top = imported_->map.picks.empty() ? view.top : box.top;
    if (overlap(box, view)) {
      canvas.fill(box, opaque(area.colour.value_or(kPlainSky)));
    }
  }
}

// Each layer is drawn in its own coordinates, through a view shifted by the layer's offset and
// parallax.
void MapPainter::draw_layers(const Canvas& canvas, double seconds) const {
  const MapDescription& map = imported_->map;
  const Vec2 away = centre_of(canvas.view.visible()) + imported_->origin - map.parallax_origin;
  for (std::size_t index = 0; index < layers_.size(); ++index) {
    const Vec2 parallax = layers_[index].parallax;
    View view = canvas.view;
    view.origin = view.origin + imported_->origin - map.layers[index].offset -
                  Vec2{away.x * (1 - parallax.x), away.y * (1 - parallax.y)};
    if (map.layers[index].visible) {
      draw_layer({canvas.renderer, canvas.art, view}, index, seconds);
    }
  }
}

void MapPainter::draw_layer(const Canvas& canvas, std::size_t index, double seconds) const {
  const MapDescription& map = imported_->map;
  const MapLayer& layer = map.layers[index];
  if (!has_art_ || layer.tiles.empty()) {
    draw_values(canvas, index);
  }
  for (const Stamp& picture : layer.pictures) {
    draw_stamp(canvas, picture, layer.tint, seconds);
  }
  for (const std::uint32_t at : layers_[index].tiles.near(canvas.view.visible())) {
    const Cell& cell = layer.tiles[at];
    Colour tint = layer.tint;
    tint.a = static_cast<std::uint8_t>(tint.a * cell.alpha / 0xff);
    draw_stamp(canvas, stamp_of(cell, layer, map.tiles[cell.tile]), tint, seconds);
  }
  for (const MapObject& object : layer.objects) {
    if (object.stamp && object.visible && &object != imported_->spawn_marker) {
      draw_stamp(canvas, *object.stamp, layer.tint, seconds);
    }
  }
}

// Fills scenery cells, such as water, with their editor colour. They have no art, and would
// otherwise be invisible.
void MapPainter::draw_values(const Canvas& canvas, std::size_t index) const {
  const MapLayer& layer = imported_->map.layers[index];
  for (const std::uint32_t at : layers_[index].values.near(canvas.view.visible())) {
    const Cell& cell = layer.values[at];
    if (const auto& colour = imported_->map.tiles[cell.tile].colour;
        colour && is_scenery_[cell.tile]) {
      canvas.fill(box_of(cell, layer), with_alpha(opaque(*colour), layer.tint.a * 0.45));
    }
  }
}

void MapPainter::draw_stamp(const Canvas& canvas, const Stamp& stamp, Colour tint,
                            double seconds) const {
  const Vec2 size = size_of(stamp.box);
  const double swing = stamp.degrees == 0 ? 0 : 2 * (std::abs(size.x) + std::abs(size.y));
  const MapTile& tile = frame_of(imported_->map, stamp.tile, seconds);
  const Sheet* sheet = tile.image ? images_.at(*tile.image) : nullptr;
  if (sheet == nullptr || !overlap(grown(stamp.box, swing), canvas.view.visible())) {
    return;
  }
  SDL_Texture* texture = sheet->texture.get();
  SDL_SetTextureColorMod(texture, tint.r, tint.g, tint.b);
  SDL_SetTextureAlphaMod(texture, tint.a);
  SDL_SetTextureScaleMode(texture,
                          canvas.view.zoom < 1 ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
  (stamp.repeats ? repeat_stamp : copy_stamp)(canvas, *sheet, tile.source, stamp);
}

}  // namespace hangtime

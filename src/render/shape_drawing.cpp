#include "render/shape_drawing.hpp"

#include <algorithm>
#include <cmath>

#include "levels/import/shape_tiles.hpp"
#include "sim/surfaces.hpp"
#include "workbench/look/palette.hpp"

namespace hangtime {
namespace {

// Where two kinds of tile begin in the ground sheet. Each repeats after two tiles.
constexpr Vec2i kTurf{8 * 2 * kArtTile, 15 * 2 * kArtTile};
constexpr Vec2i kDeepStone{15 * 2 * kArtTile, 15 * 2 * kArtTile};
constexpr int kPattern = 2 * kArtTile;

int wrapped(int position) {
  return (position % kPattern + kPattern) % kPattern;
}

// Draws a column of ground one art pixel wide. `x`, `top` and `bottom` are in art pixels.
void draw_ground_column(const Canvas& canvas, double unit, int x, int top, int bottom,
                        bool has_turf) {
  for (int y = top; y < bottom;) {
    const bool is_turf = has_turf && y == top;
    const Vec2i tile = is_turf ? kTurf : kDeepStone;
    const int within = is_turf ? 0 : wrapped(y);
    const int height = std::min(is_turf ? kArtTile : kPattern - within, bottom - y);
    canvas.copy(canvas.art.ground, {tile.x + wrapped(x), tile.y + within, 1, height},
                {x * unit, y * unit, (x + 1) * unit, (y + height) * unit});
    y += height;
  }
}

// A ramp is drawn as flat ground with each pixel column shifted to the ramp's height. The turf
// continues into any ground below.
void draw_ramp(const Canvas& canvas, const Room& room, const Shape& ramp) {
  const double unit = art_pixel(room.tile_size);
  const auto in_art = [&](double length) { return static_cast<int>(std::lround(length / unit)); };
  const auto is_solid = [&](double x, double y) {
    return Surfaces{room, 0, Surfaces::kEveryMover}.solids_in(grown({x, y, x, y}, unit / 4));
  };
  const Box& box = ramp.box;
  const Box view = canvas.view.visible();
  const int bottom = in_art(std::min(box.bottom, view.bottom + unit));
  for (int x = in_art(std::max(box.left, view.left - unit));
       x < in_art(std::min(box.right, view.right + unit)); ++x) {
    const double middle = (x + 0.5) * unit;
    const double surface = ramp.top_between(middle, middle);
    const int top =
        static_cast<int>(std::floor(std::max(surface, view.top - room.tile_size) / unit));
    const bool grounded = is_solid(middle, box.bottom + unit).has_value();
    const bool covered = !ramp.is_ramp() && is_solid(middle, surface - unit);
    draw_ground_column(canvas, unit, x, top,
                       grounded && ramp.is_ramp() ? std::max(bottom, top + kArtTile) : bottom,
                       !covered);
    if (!grounded) {
      canvas.fill({x * unit, box.bottom - unit, (x + 1) * unit, box.bottom}, kInk);
    }
  }
  if (ramp.tilt >= 0 && !is_solid(box.left - unit, box.bottom - unit)) {
    canvas.fill({box.left, box.top, box.left + unit, box.bottom}, kInk);
  }
  if (ramp.tilt <= 0 && !is_solid(box.right + unit, box.bottom - unit)) {
    canvas.fill({box.right - unit, box.top, box.right, box.bottom}, kInk);
  }
}

void draw_mover(const Canvas& canvas, const Shape& shape, double tile_size) {
  const auto tiles = [&](double length) {
    return std::max(static_cast<int>(std::lround(length / tile_size)), 1);
  };
  const bool solid = shape.kind == ShapeKind::solid;
  const int columns = tiles(shape.box.right - shape.box.left);
  const int rows = solid ? tiles(shape.box.bottom - shape.box.top) : 1;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const Vec2 corner{shape.box.left + column * tile_size, shape.box.top + row * tile_size};
      canvas.copy_block(solid ? Block::solid_mover : Block::plank_mover,
                        moved({0, 0, tile_size, tile_size}, corner), column > 0,
                        column + 1 < columns, row > 0, row + 1 < rows);
    }
  }
}

}  // namespace

void draw_tracks(const Canvas& canvas, const Room& room) {
  const double unit = art_pixel(room.tile_size);
  for (const Shape& track : room.grid.shapes_in(canvas.view.visible(), ShapeKind::track)) {
    const Mover& mover = room.mover(track.id);
    Vec2 start = centre_of(mover.shape.box);
    start.y = mover.shape.kind == ShapeKind::solid ? start.y : mover.shape.box.top + 2 * unit;
    const auto dots =
        static_cast<int>(std::ceil(std::hypot(mover.travel.x, mover.travel.y) / (8 * unit)));
    for (int dot = 0; dot <= dots; ++dot) {
      const Vec2 at = start + mover.travel * (1.0 * dot / std::max(dots, 1));
      const double size = dot == 0 || dot == dots ? 4 : 2;
      canvas.dot(at, size * unit, with_alpha(kCream, 0x70));
    }
  }
}

// In a text room, a solid box that is not whole tiles belongs to a bumper or a spring, which has
// its own sprite. So only ramps are drawn there.
void draw_loose_ground(const Canvas& canvas, const Level& level) {
  const Room& room = level.room;
  const bool boxes_too = level.imported != nullptr;
  SDL_SetTextureBlendMode(canvas.art.ground.texture.get(), SDL_BLENDMODE_NONE);
  for (const Shape& shape :
       room.grid.shapes_in(grown(canvas.view.visible(), room.tile_size), ShapeKind::solid)) {
    if (!is_whole_tiles(shape, room.tile_size) && (shape.is_ramp() || boxes_too)) {
      draw_ramp(canvas, room, shape);
    }
  }
}

void draw_movers(const Canvas& canvas, const Play& play, const Snapshot& snapshot) {
  const Room& room = play.level().room;
  for (const Shape& track : room.grid.shapes_in(canvas.view.visible(), ShapeKind::track)) {
    const Mover& mover = room.mover(track.id);
    const Vec2 offset = blended(mover.offset_at(play.previous_world().clock),
                                mover.offset_at(play.world().clock), snapshot.blend);
    draw_mover(canvas, {mover.shape.kind, moved(mover.shape.box, offset)}, room.tile_size);
  }
}

void draw_berries(const Canvas& canvas, const Play& play, const Snapshot& snapshot) {
  const Room& room = play.level().room;
  const double half = room.tile_size / 2;
  for (const Shape& shape :
       room.grid.shapes_in(grown(canvas.view.visible(), half), ShapeKind::berry)) {
    if (!play.world().berries[static_cast<std::size_t>(shape.id)]) {
      const Vec2 bob{0, half / 6 * std::sin(3 * snapshot.seconds + shape.id)};
      canvas.copy_cell(canvas.art.props, {static_cast<int>(Prop::berry), 0},
                       moved({-half, -half, half, half}, centre_of(shape.box) + bob));
    }
  }
}

}  // namespace hangtime

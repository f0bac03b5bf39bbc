#include "render/shape_drawing.hpp"

#include <algorithm>
#include <cmath>

#include "levels/import/shape_tiles.hpp"
#include "sim/surfaces.hpp"
#include "workbench/look/creature_look.hpp"
#include "workbench/look/palette.hpp"

namespace hangtime {
namespace {

// Where three kinds of tile begin in the ground sheet. Each repeats after two tiles.
constexpr Vec2i kTurf{8 * 2 * kArtTile, 15 * 2 * kArtTile};
constexpr Vec2i kDeepStone{15 * 2 * kArtTile, 15 * 2 * kArtTile};
constexpr Vec2i kUnderside{15 * 2 * kArtTile, 2 * kArtTile};
constexpr int kPattern = 2 * kArtTile;

constexpr Vec2 kDrawnCreature{12, 10};  // px: the collision box that it was drawn around

int wrapped(int position) {
  return (position % kPattern + kPattern) % kPattern;
}

// Draws a column of ground one art pixel wide. `x`, `top` and `bottom` are in art pixels.
void draw_ground_column(const Canvas& canvas, const Sheet& ground, double unit, int x, int top,
                        int bottom, bool has_turf) {
  for (int y = top; y < bottom;) {
    const bool is_turf = has_turf && y == top;
    const Vec2i tile = is_turf ? kTurf : kDeepStone;
    const int within = is_turf ? 0 : wrapped(y);
    const int height = std::min(is_turf ? kArtTile : kPattern - within, bottom - y);
    canvas.copy(ground, {tile.x + wrapped(x), tile.y + within, 1, height},
                {x * unit, y * unit, (x + 1) * unit, (y + height) * unit});
    y += height;
  }
}

// Draws the lit stones along a sloping ceiling, over a column that is `height` art pixels tall.
void draw_underside(const Canvas& canvas, const Sheet& ground, double unit, int x, int bottom,
                    int height) {
  height = std::min(height, kArtTile / 2);
  canvas.copy(ground, {kUnderside.x + wrapped(x), kUnderside.y + kArtTile - height, 1, height},
              {x * unit, (bottom - height) * unit, (x + 1) * unit, bottom * unit});
}

// A ramp is drawn as flat ground with each pixel column shifted to the ramp's height. The turf
// continues into any ground below. A sloping ceiling cuts each column short.
void draw_ramp(const Canvas& canvas, const Level& level, const Shape& ramp) {
  const Room& room = level.room;
  const double unit = art_pixel(room.tile_size);
  const auto in_art = [&](double length) { return static_cast<int>(std::lround(length / unit)); };
  const auto is_solid = [&](double x, double y) {
    return Surfaces{room, 0, Surfaces::kEveryMover}.solids_in(grown({x, y, x, y}, unit / 4));
  };
  const Box& box = ramp.box;
  const Box view = canvas.view.visible();
  for (int x = in_art(std::max(box.left, view.left - unit));
       x < in_art(std::min(box.right, view.right + unit)); ++x) {
    const double middle = (x + 0.5) * unit;
    const double surface = ramp.top_between(middle, middle);
    const int top =
        static_cast<int>(std::floor(std::max(surface, view.top - room.tile_size) / unit));
    const double underside = ramp.bottom_between(middle, middle);
    const int bottom = in_art(std::min(underside, view.bottom + unit));
    const bool grounded = ramp.under_tilt == 0 && is_solid(middle, underside + unit);
    const bool covered = !ramp.is_ramp() && is_solid(middle, surface - unit);
    draw_ground_column(canvas, ground_sheet(canvas.art, level), unit, x, top,
                       grounded && ramp.is_ramp() ? std::max(bottom, top + kArtTile) : bottom,
                       !covered);
    if (const int turf = covered ? 0 : kArtTile / 2; ramp.under_tilt != 0 && bottom > top + turf) {
      draw_underside(canvas, ground_sheet(canvas.art, level), unit, x, bottom, bottom - top - turf);
    }
    if (!grounded) {
      // On a steep underside, the outline reaches up to the next column's so that it has no gaps.
      const double edge = ramp.under_tilt == 0 ? underside : in_art(underside) * unit;
      const double rise = std::ceil(std::abs(ramp.under_tilt) / size_of(box).x - kTouch);
      canvas.fill(
          {x * unit, std::max(edge - std::max(rise, 1.0) * unit, top * unit), (x + 1) * unit, edge},
          kInk);
    }
  }
  const double beside = 0.3 * unit;  // any further would miss a neighbour with a steep underside
  const double left_bottom = ramp.bottom_between(box.left, box.left);
  if (ramp.tilt >= 0 && !is_solid(box.left - beside, left_bottom - unit)) {
    canvas.fill({box.left, box.top, box.left + unit, left_bottom}, kInk);
  }
  const double right_bottom = ramp.bottom_between(box.right, box.right);
  if (ramp.tilt <= 0 && !is_solid(box.right + beside, right_bottom - unit)) {
    canvas.fill({box.right - unit, box.top, box.right, right_bottom}, kInk);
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
// its own sprite. So only slopes are drawn there.
void draw_loose_ground(const Canvas& canvas, const Level& level) {
  const Room& room = level.room;
  const bool boxes_too = level.imported != nullptr;
  SDL_SetTextureBlendMode(ground_sheet(canvas.art, level).texture.get(), SDL_BLENDMODE_NONE);
  for (const Shape& shape :
       room.grid.shapes_in(grown(canvas.view.visible(), room.tile_size), ShapeKind::solid)) {
    if (!is_whole_tiles(shape, room.tile_size) && (shape.is_sloped() || boxes_too)) {
      draw_ramp(canvas, level, shape);
    }
  }
}

void draw_movers(const Canvas& canvas, const Play& play, const Snapshot& snapshot) {
  const Room& room = play.level().room;
  for (const Shape& track : room.grid.shapes_in(canvas.view.visible(), ShapeKind::track)) {
    const Mover& mover = room.mover(track.id);
    draw_mover(canvas, {mover.shape.kind, play.box_of(mover, snapshot.blend)}, room.tile_size);
  }
}

void draw_creatures(const Canvas& canvas, const Play& play, const Snapshot& snapshot) {
  const Room& room = play.level().room;
  const Sheet& sheet = canvas.art.creature;
  const Vec2i frame{sheet.size.x / static_cast<int>(CreaturePose::end), sheet.size.y};
  for (const Shape& patrol :
       room.grid.shapes_in(grown(canvas.view.visible(), room.tile_size), ShapeKind::patrol)) {
    const Box box =
        play.box_of(room.creatures[static_cast<std::size_t>(patrol.id)], snapshot.blend);
    const CreatureLook look =
        look_of_creature(room, patrol.id, play.world().clock, play.animation());
    const Body drawn{
        feet_of(box),
        {size_of(box).x * frame.x / kDrawnCreature.x, size_of(box).y * frame.y / kDrawnCreature.y}};
    canvas.copy_to(sheet, {static_cast<int>(look.pose) * frame.x, 0, frame.x, frame.y},
                   canvas.on_screen(drawn.box()),
                   look.faces_left ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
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

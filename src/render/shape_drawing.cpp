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

constexpr Colour kTrackDot{kCream.r, kCream.g, kCream.b, 0x70};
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
  const Vec2 part{size_of(shape.box).x / columns, solid ? size_of(shape.box).y / rows : tile_size};
  const Box view = canvas.view.visible();
  const auto first = [](double gap, double step) {
    return static_cast<int>(std::clamp(gap / step, 0.0, 1e9));
  };
  const int left = first(view.left - shape.box.left, part.x);
  const int right = std::min(first(view.right - shape.box.left, part.x) + 1, columns);
  const int bottom = std::min(first(view.bottom - shape.box.top, part.y) + 1, rows);
  for (int row = first(view.top - shape.box.top, part.y); row < bottom; ++row) {
    for (int column = left; column < right; ++column) {
      const Vec2 corner{shape.box.left + column * part.x, shape.box.top + row * part.y};
      canvas.copy_block(solid ? Block::solid_mover : Block::plank_mover, box_at(corner, part),
                        column > 0, column + 1 < columns, row > 0, row + 1 < rows);
    }
  }
}

// Spikes stand on the middle line, and hang from it. Each fills half of its sprite.
void draw_spiky(const Canvas& canvas, const Box& box) {
  const Vec2 half{0, size_of(box).y / 2};
  canvas.copy_cell(canvas.art.props, {static_cast<int>(Prop::spikes), 0}, moved(box, half * -1));
  canvas.copy_cell(canvas.art.props, {static_cast<int>(Prop::spikes_down), 0}, moved(box, half));
}

void draw_leg(const Canvas& canvas, Vec2 from, Vec2 to, double unit) {
  const Vec2 way = to - from;
  const auto dots = static_cast<int>(std::ceil(std::hypot(way.x, way.y) / (8 * unit)));
  if (touch(hull(box_at(from, {}), box_at(to, {})), grown(canvas.view.visible(), 2 * unit))) {
    for (int dot = 0; dot < dots; ++dot) {
      canvas.dot(from + way * (1.0 * dot / dots), 2 * unit, kTrackDot);
    }
  }
}

// Visits the shapes of one kind that are near the view and not pictured.
template <class Visit>
void for_each_unpictured(const Canvas& canvas, const Room& room, ShapeKind kind, Actor::Kind as,
                         const Pictured& pictured, Visit visit) {
  for (const Shape& shape :
       room.grid.shapes_in(grown(canvas.view.visible(), room.tile_size), kind)) {
    if (!pictured.contains({as, shape.id})) {
      visit(shape);
    }
  }
}

}  // namespace

void draw_tracks(const Canvas& canvas, const Room& room, const Pictured& pictured) {
  const double unit = art_pixel(room.tile_size);
  for_each_unpictured(
      canvas, room, ShapeKind::track, Actor::Kind::mover, pictured, [&](const Shape& track) {
        const Mover& mover = room.mover(track.id);
        if (mover.group != kNoId && track.id > 0 && room.mover(track.id - 1).group == mover.group) {
          return;
        }
        Vec2 start = centre_of(mover.shape.box);
        start.y = mover.shape.kind == ShapeKind::solid ? start.y : mover.shape.box.top + 2 * unit;
        mover.for_each_leg(
            [&](Vec2 from, Vec2 to) { draw_leg(canvas, start + from, start + to, unit); });
        if (!mover.loops) {
          canvas.dot(start, 4 * unit, kTrackDot);
          canvas.dot(start + mover.travel, 4 * unit, kTrackDot);
        }
      });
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

void draw_movers(const Canvas& canvas, const Play& play, const Snapshot& snapshot,
                 const Pictured& pictured) {
  const Room& room = play.level().room;
  for_each_unpictured(
      canvas, room, ShapeKind::track, Actor::Kind::mover, pictured, [&](const Shape& track) {
        const Mover& mover = room.mover(track.id);
        draw_mover(canvas, {mover.shape.kind, play.box_of(mover, snapshot.blend)}, room.tile_size);
      });
}

void draw_creatures(const Canvas& canvas, const Play& play, const Snapshot& snapshot,
                    const Pictured& pictured) {
  const Room& room = play.level().room;
  const Sheet& sheet = canvas.art.creature;
  const Vec2i frame{sheet.size.x / static_cast<int>(CreaturePose::end), sheet.size.y};
  const auto draw = [&](const Shape& patrol) {
    const Mover& creature = room.creatures[static_cast<std::size_t>(patrol.id)];
    const Box box = play.box_of(creature, snapshot.blend);
    if (creature.spiky) {
      return draw_spiky(canvas, box);
    }
    const CreatureLook look =
        look_of_creature(room, patrol.id, play.world().clock, play.animation());
    const Body drawn{
        feet_of(box),
        {size_of(box).x * frame.x / kDrawnCreature.x, size_of(box).y * frame.y / kDrawnCreature.y}};
    canvas.copy_to(sheet, {static_cast<int>(look.pose) * frame.x, 0, frame.x, frame.y},
                   canvas.on_screen(drawn.box()),
                   look.faces_left ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
  };
  for_each_unpictured(canvas, room, ShapeKind::patrol, Actor::Kind::creature, pictured, draw);
}

void draw_berries(const Canvas& canvas, const Play& play, const Snapshot& snapshot,
                  const Pictured& pictured) {
  const Room& room = play.level().room;
  const double half = room.tile_size / 2;
  const auto draw = [&](const Shape& shape) {
    if (!play.world().berries[static_cast<std::size_t>(shape.id)]) {
      const Vec2 bob{0, half / 6 * std::sin(3 * snapshot.seconds + shape.id)};
      canvas.copy_cell(canvas.art.props, {static_cast<int>(Prop::berry), 0},
                       moved({-half, -half, half, half}, centre_of(shape.box) + bob));
    }
  };
  for_each_unpictured(canvas, room, ShapeKind::berry, Actor::Kind::pickup, pictured, draw);
}

}  // namespace hangtime

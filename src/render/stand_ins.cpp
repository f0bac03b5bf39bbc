#include "render/stand_ins.hpp"

#include <algorithm>
#include <cmath>

#include "render/level_drawing.hpp"

namespace hangtime {
namespace {

void draw_prop_in(const Canvas& canvas, Prop prop, const Box& box) {
  canvas.copy_cell(canvas.art.props, {static_cast<int>(prop), 0}, box);
}

// Divides `box` into parts of about a tile, and visits those in view.
template <class Visit>
void for_each_part(const Canvas& canvas, const Box& box, double tile_size, Visit visit) {
  const Box view = canvas.view.visible();
  const Vec2 count{std::max(std::round(size_of(box).x / tile_size), 1.0),
                   std::max(std::round(size_of(box).y / tile_size), 1.0)};
  const Vec2 part{size_of(box).x / count.x, size_of(box).y / count.y};
  const auto index = [](double offset, double step, double most) {
    return static_cast<int>(std::clamp(std::floor(offset / std::max(step, kTouch)), 0.0, most - 1));
  };
  for (int row = index(view.top - box.top, part.y, count.y);
       row <= index(view.bottom - box.top, part.y, count.y); ++row) {
    for (int column = index(view.left - box.left, part.x, count.x);
         column <= index(view.right - box.left, part.x, count.x); ++column) {
      visit(box_at({box.left + column * part.x, box.top + row * part.y}, part));
    }
  }
}

void draw_plank(const Canvas& canvas, const Shape& plank, double tile_size) {
  const Box& box = plank.box;
  const double step = plank.is_ramp() ? tile_size / 4 : tile_size;
  for_each_part(canvas, {box.left, box.top, box.right, box.top}, step, [&](const Box& part) {
    const bool left = past(part.left, box.left);
    const bool right = past(box.right, part.right);
    const Prop open = left ? Prop::plank_middle : Prop::plank_left;
    const Prop closed = left ? Prop::plank_right : Prop::plank_alone;
    const double top = plank.top_between(centre_of(part).x, centre_of(part).x);
    draw_prop_in(canvas, right ? open : closed, {part.left, top, part.right, top + tile_size});
  });
}

// Spikes and springs occupy only the lower half of their sprites, so that half is stretched to fill
// the shape.
void draw_lower_halves(const Canvas& canvas, Prop prop, const Shape& shape, double tile_size) {
  const SDL_Rect source{static_cast<int>(prop) * kArtTile, kArtTile / 2 - 1, kArtTile,
                        kArtTile / 2 + 1};
  for_each_part(canvas, shape.box, tile_size,
                [&](const Box& part) { canvas.copy(canvas.art.props, source, part); });
}

void draw_flagpole(const Canvas& canvas, const Play& play, const Shape& shape) {
  const double tile = play.level().room.tile_size;
  const Vec2 feet = feet_of(shape.box);
  const Box lower = Body{feet, {tile, tile}}.box();
  const Box upper = moved(lower, {0, -tile});
  draw_flag(canvas, play, upper, shape.kind == ShapeKind::goal, feet == play.world().respawn_point);
  draw_prop_in(canvas, Prop::pole_top, upper);
  draw_prop_in(canvas, Prop::pole, lower);
  draw_prop_in(canvas, Prop::pole_base, lower);
}

}  // namespace

void draw_stand_in(const Canvas& canvas, const Play& play, const Shape& shape) {
  const double tile = play.level().room.tile_size;
  if (shape.kind == ShapeKind::one_way) {
    draw_plank(canvas, shape, tile);
  } else if (shape.kind == ShapeKind::ladder) {
    for_each_part(canvas, shape.box, tile,
                  [&](const Box& part) { draw_prop_in(canvas, Prop::ladder, part); });
  } else if (shape.kind == ShapeKind::hazard || shape.kind == ShapeKind::spring) {
    draw_lower_halves(canvas, shape.kind == ShapeKind::hazard ? Prop::spikes : Prop::spring, shape,
                      tile);
  } else {
    draw_flagpole(canvas, play, shape);
  }
}

void draw_stand_ins(const Canvas& canvas, const Play& play,
                    std::initializer_list<ShapeKind> kinds) {
  const Room& room = play.level().room;
  for (const ShapeKind kind : kinds) {
    for (const Shape& shape :
         room.grid.shapes_in(grown(canvas.view.visible(), 2 * room.tile_size), kind)) {
      draw_stand_in(canvas, play, shape);
    }
  }
}

}  // namespace hangtime

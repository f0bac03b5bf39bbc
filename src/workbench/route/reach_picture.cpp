#include "workbench/route/reach_picture.hpp"

#include <algorithm>
#include <cmath>

#include "workbench/look/palette.hpp"

namespace hangtime {
namespace {

constexpr double kSkyTiles = 2;
constexpr double kMostPixelsATile = 8;

Colour ground_colour(const Room& room, Vec2 place) {
  const Box spot = box_at(place, {});
  Colour colour = kInk;
  room.grid.for_each_near(spot, [&](const Shape& shape) {
    if (!holds(shape.box, spot)) {
      return;
    }
    if (shape.kind == ShapeKind::solid && place.y >= shape.top_between(place.x, place.x) &&
        place.y <= shape.bottom_between(place.x, place.x)) {
      colour = kStone;
    } else if (shape.kind == ShapeKind::hazard || shape.kind == ShapeKind::patrol ||
               shape.kind == ShapeKind::ladder) {
      colour = kStoneLit;
    }
  });
  return colour;
}

// `from` and `to` are room positions. Each point is widened by `radius` picture pixels to the left,
// right and top, and by one pixel below.
void paint_line(ReachPicture& picture, Vec2 from, Vec2 to, int radius, Colour colour) {
  const Vec2 start = (from - picture.origin) * picture.zoom;
  const Vec2 end = (to - picture.origin) * picture.zoom;
  const int dots =
      1 + static_cast<int>(std::max(std::abs(end.x - start.x), std::abs(end.y - start.y)));
  for (int dot = 0; dot < dots; ++dot) {
    const Vec2 at = blended(start, end, (dot + 0.5) / dots);
    const int x = static_cast<int>(std::clamp(at.x, -1.0, 1.0 * picture.size.x));
    const int y = static_cast<int>(std::clamp(at.y, -1.0, 1.0 * picture.size.y));
    for (int row = std::max(y - radius, 0); row <= std::min(y + 1, picture.size.y - 1); ++row) {
      for (int column = std::max(x - radius, 0); column <= std::min(x + radius, picture.size.x - 1);
           ++column) {
        const int pixel = row * picture.size.x + column;
        picture.pixels[static_cast<std::size_t>(pixel)] = colour;
      }
    }
  }
}

void paint_tint(ReachPicture& picture, const Room& room, Tint tint) {
  const auto index = static_cast<std::size_t>(tint);
  const auto paint_top = [&](const Shape& top) {
    picture.tally.tiles.at(index) += size_of(top.box).x / room.tile_size;
    paint_line(picture, routing::left_end_of(top), routing::right_end_of(top), 0, colour_of(tint));
  };
  for (const Shape& patch : picture.reach.live->floors->patches()) {
    if (picture.reach.tint_of(patch) == tint) {
      paint_top(patch);
    }
  }
  for (const Shape& shape : room.grid.shapes()) {
    if (shape.kind == ShapeKind::track && picture.reach.tint_of(shape) == tint) {
      paint_top(room.mover(shape.id).shape);
    } else if (shape.kind == ShapeKind::berry && picture.reach.tint_of(shape) == tint) {
      ++picture.tally.berries.at(index);
      paint_line(picture, centre_of(shape.box), centre_of(shape.box), 1, colour_of(tint));
    }
  }
}

}  // namespace

Colour colour_of(Tint tint) {
  constexpr std::array kInOrder{kTeal, kRed, kLime, kCream};
  return kInOrder.at(static_cast<std::size_t>(tint));
}

Tint ReachPair::tint_of(const Shape& shape) const {
  const bool now = live->reached.has(shape);
  if (pinned != nullptr && pinned->reached.has(shape) != now) {
    return now ? Tint::gained : Tint::lost;
  }
  return now ? Tint::reached : Tint::missed;
}

ReachPicture paint_reach(const Room& room, const ReachPair& reach, Vec2i most) {
  const Vec2 origin{room.bounds.left, room.bounds.top - kSkyTiles * room.tile_size};
  const Vec2 size = Vec2{room.bounds.right, room.bounds.bottom} - origin;
  const double zoom =
      std::min({most.x / size.x, most.y / size.y, kMostPixelsATile / room.tile_size});
  const auto whole = [&](double length) { return std::max(static_cast<int>(length * zoom), 1); };
  ReachPicture picture{reach, {}, {whole(size.x), whole(size.y)}, origin, zoom, {}};
  for (int row = 0; row < picture.size.y; ++row) {
    for (int column = 0; column < picture.size.x; ++column) {
      picture.pixels.push_back(
          ground_colour(room, origin + Vec2{column + 0.5, row + 0.5} * (1 / zoom)));
    }
  }
  for (const Tint tint : {Tint::reached, Tint::missed, Tint::gained, Tint::lost}) {
    paint_tint(picture, room, tint);
  }
  for (const Shape& shape : room.triggers.shapes()) {
    if (shape.kind == ShapeKind::goal) {
      paint_line(picture, {centre_of(shape.box).x, shape.box.top}, feet_of(shape.box), 1, kGold);
    }
  }
  return picture;
}

}  // namespace hangtime

#include "levels/import/placement.hpp"

#include <cmath>
#include <numbers>

namespace hangtime {

Outline outline_of(const Box& box) {
  return {
      Outline::Form::box,
      {{box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}}};
}

Box bounds_of(std::span<const Vec2> points) {
  Box bounds = box_at(points.front(), {});
  for (const Vec2 point : points) {
    bounds = hull(bounds, box_at(point, {}));
  }
  return bounds;
}

Vec2 turned(Vec2 point, Vec2 pivot, double degrees) {
  if (degrees == 0) {
    return point;
  }
  const double angle = degrees * std::numbers::pi / 180;
  Vec2 way{std::cos(angle), std::sin(angle)};
  if (std::fmod(degrees, 90) == 0) {
    way = {std::round(way.x), std::round(way.y)};
  }
  const Vec2 arm = point - pivot;
  return pivot + Vec2{arm.x * way.x - arm.y * way.y, arm.x * way.y + arm.y * way.x};
}

Box box_of(const Cell& cell, const MapLayer& layer) {
  return box_at({1.0 * cell.x, 1.0 * cell.y}, layer.cell_size);
}

Stamp stamp_of(const Cell& cell, const MapLayer& layer, const MapTile& tile) {
  const Vec2 size = cell.flips.diagonal ? Vec2{tile.size.y, tile.size.x} : tile.size;
  const Vec2 corner{1.0 * cell.x, cell.y + layer.cell_size.y - size.y};
  return {cell.tile, box_at(corner + tile.offset, size), cell.flips};
}

Vec2 placed(Vec2 point, const MapTile& tile, const Stamp& stamp) {
  Vec2 own = size_of(tile.source);
  if (stamp.flips.diagonal) {
    point = {point.y, point.x};
    own = {own.y, own.x};
  }
  point = {stamp.flips.across ? own.x - point.x : point.x,
           stamp.flips.down ? own.y - point.y : point.y};
  const Vec2 size = size_of(stamp.box);
  return turned(
      {stamp.box.left + point.x * (size.x / own.x), stamp.box.top + point.y * (size.y / own.y)},
      stamp.pivot, stamp.degrees);
}

}  // namespace hangtime

// Where tiles and outlines lie, for collision and for drawing alike.
#pragma once

#include <span>

#include "levels/import/description.hpp"

namespace hangtime {

Outline outline_of(const Box& box);

// Of at least one point.
Box bounds_of(std::span<const Vec2> points);

// Clockwise. Quarter turns are exact.
Vec2 turned(Vec2 point, Vec2 pivot, double degrees);

// These are in the layer's coordinates, without its offset.
Box box_of(const Cell& cell, const MapLayer& layer);
Stamp stamp_of(const Cell& cell, const MapLayer& layer, const MapTile& tile);

// Where a point of the tile's picture comes to lie.
Vec2 placed(Vec2 point, const MapTile& tile, const Stamp& stamp);

}  // namespace hangtime

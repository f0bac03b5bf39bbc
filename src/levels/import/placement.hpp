// The geometry of placed tiles and outlines, shared by collision and drawing so that they agree.
#pragma once

#include <span>

#include "levels/import/description.hpp"

namespace hangtime {

Outline outline_of(const Box& box);

// `points` must not be empty.
Box bounds_of(std::span<const Vec2> points);

// Rotates `point` clockwise about `pivot`. Multiples of 90 degrees are exact.
Vec2 turned(Vec2 point, Vec2 pivot, double degrees);

// These are in the layer's coordinates, without its offset.
Box box_of(const Cell& cell, const MapLayer& layer);
Stamp stamp_of(const Cell& cell, const MapLayer& layer, const MapTile& tile);

// Transforms a point in the tile's image by the stamp's flips, scale, position and rotation.
Vec2 placed(Vec2 point, const MapTile& tile, const Stamp& stamp);

}  // namespace hangtime

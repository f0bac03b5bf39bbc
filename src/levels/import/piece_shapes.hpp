// Builds the collision and trigger shapes for a map's pieces, according to their roles.
#pragma once

#include <span>

#include "levels/import/outline_shapes.hpp"
#include "levels/import/rules.hpp"

namespace hangtime {

// Adds the pieces' shapes to `cutter`. `origin` is the map position that is (0, 0) in the room.
void cut_pieces(const MapDescription& map, std::span<const Piece> pieces, Vec2 origin,
                ShapeBuilder& cutter);

// Returns the bottom centre of the piece's object or first cell, in the map's coordinates.
Vec2 feet_of(const Piece& piece, const MapDescription& map);

}  // namespace hangtime

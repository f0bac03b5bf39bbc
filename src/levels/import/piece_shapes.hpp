// The shapes of all the pieces of a map that have a role.
#pragma once

#include <span>

#include "levels/import/outline_shapes.hpp"
#include "levels/import/rules.hpp"

namespace hangtime {

// `origin` is the place in the map that is 0, 0 in the room.
void cut_pieces(const MapDescription& map, std::span<const Piece> pieces, Vec2 origin,
                ShapeCutter& cutter);

// Of an object, or of the first of its cells, in the map's coordinates.
Vec2 feet_of(const Piece& piece, const MapDescription& map);

}  // namespace hangtime

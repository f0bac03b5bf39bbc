// Makes the parts of a map that move or vanish: platforms and hazards with a path, and pickups.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "levels/import/imported_map.hpp"

namespace hangtime {

struct MapActors {
  std::vector<Shape> berries;  // in the order of their ids
  std::vector<Mover> movers;
  std::vector<Mover> creatures;
  std::vector<Actor> actors;
  std::vector<bool> moves;  // by piece
  Warnings notes;
};

// `extent` is the room's box in the map's coordinates. Error messages start with `where`.
MapActors actors_of(const MapDescription& map, std::span<const Piece> pieces, const Box& extent,
                    double tile_size, std::string_view where);

}  // namespace hangtime

// Works out the walk of a text room's creature from the tiles around it.
#pragma once

#include <optional>

#include "levels/level.hpp"

namespace hangtime {

// The creature drawn on this tile. It starts there, heading right, and walks its level floor up to
// three tiles each way. It turns before a wall, a ramp, an edge, spikes or a spring. Returns
// nothing if there is no floor under the tile.
std::optional<Mover> creature_at(const TileMap& tiles, int column, int row);

}  // namespace hangtime

// The importer of Tiled's maps.
#pragma once

#include "levels/import/tiled/tiled_objects.hpp"

namespace hangtime {

void read_tiled(const TiledFile& file, MapReading& reading);

}  // namespace hangtime

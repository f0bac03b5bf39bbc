// Imports a Tiled map into a MapDescription.
#pragma once

#include "levels/import/tiled/tiled_objects.hpp"

namespace hangtime {

void read_tiled(const TiledFile& file, ImportContext& context);

}  // namespace hangtime

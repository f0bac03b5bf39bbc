// Writes a text room as a Tiled map, which levels/import/native_parts.hpp reads back exactly.
#pragma once

#include <string>

#include "base/shipped_files.hpp"
#include "levels/level.hpp"

namespace hangtime {

// The map expects its tileset's picture beside it, under this name.
constexpr const char* kTiledImageName = "hangtime-tiles.png";

// Returns a .tmx file's text. `level` must be a text room.
std::string tiled_map_of(const Level& level);
// Returns the picture's bytes.
std::string tiled_image(const ShippedFiles& shipped);

}  // namespace hangtime

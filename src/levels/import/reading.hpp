// What the two importers share while they work: the description so far, its files and its limits.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/budget.hpp"
#include "base/file_watch.hpp"
#include "levels/import/description.hpp"
#include "levels/import/fields.hpp"

namespace hangtime {

class MapReading {
 public:
  MapDescription map{};
  std::vector<FileStamp> files;  // all that it depends on, found or not

  Budget layers{kMostMapLayers, "layers"};
  Budget cells{kMostMapCells, "cells in all layers"};
  Budget placed_tiles{kMostMapPlacedTiles, "tiles in all layers"};
  Budget objects{kMostMapObjects, "objects"};
  Budget properties{kMostMapProperties, "properties"};
  Budget points{kMostMapPoints, "points in all outlines"};

  // The text of a file that the level refers to. `what` it is goes into a message.
  std::string read(const fs::path& path, std::string_view what, const Fields& referrer);

  // Each returns its place in the description. An image is added once.
  std::size_t add_image(const MapImage& image, const Fields& referrer);
  std::uint32_t add_tile(MapTile tile, const Fields& referrer);

  // Checks a grid's declared size, and counts its cells.
  void declare_grid(std::size_t columns, std::size_t rows, const Fields& grid);

 private:
  void note(const fs::path& path, const Fields& referrer);

  Budget file_count_{kMostMapFiles, "files"};
  Budget bytes_{kMostMapBytes, "bytes in all its files"};
  Budget tile_kinds_{kMostMapTileKinds, "different tiles"};
  std::map<fs::path, std::size_t> images_;
};

// Of a path that is written in the file `from`, perhaps on Windows.
fs::path path_from(const fs::path& from, std::string_view written);

// Whether a room may have this many tiles. The second throws if not.
bool is_room_size(double columns, double rows);
void require_room_size(double columns, double rows, std::string_view where);

std::uint8_t alpha_of(double opacity);

}  // namespace hangtime

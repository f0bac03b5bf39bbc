// The state of an import in progress, for every editor alike: the description so far, the files
// that it uses, and the budgets that limit its size.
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

class ImportContext {
 public:
  fs::path map_folder;
  MapDescription map{};
  std::vector<FileStamp> files;  // every file that the map refers to, even if missing

  Budget layers{kMostMapLayers, "layers"};
  Budget cells{kMostMapCells, "cells in all layers"};
  Budget placed_tiles{kMostMapPlacedTiles, "tiles in all layers"};
  Budget objects{kMostMapObjects, "objects"};
  Budget properties{kMostMapProperties, "properties"};
  Budget points{kMostMapPoints, "points in all outlines"};

  // Like path_from. But if there is no such file, and the map's own folder has one of that name,
  // that one is used, with a note. Files that were mailed or picked in a browser lose their
  // folders.
  fs::path locate(const fs::path& from, std::string_view written);

  // Reads a file that the map refers to. `what` is a noun for error messages, such as "tileset",
  // and `referrer` is the object that names the file.
  std::string read(const fs::path& path, std::string_view what, const Fields& referrer);

  // Lists a file among those whose change reloads the map, without reading it.
  void watch(const fs::path& path, const Fields& referrer);

  // Each returns an index into the description's images or tiles. An image is added only once.
  std::size_t add_image(const MapImage& image, const Fields& referrer);
  std::uint32_t add_tile(MapTile tile, const Fields& referrer);

  // Checks a grid's declared size, and counts its cells.
  void declare_grid(std::size_t columns, std::size_t rows, const Fields& grid);

 private:
  Budget file_count_{kMostMapFiles, "files"};
  Budget bytes_{kMostMapBytes, "bytes in all its files"};
  Budget tile_kinds_{kMostMapTileKinds, "different tiles"};
  std::map<fs::path, std::size_t> images_;
  std::map<fs::path, fs::path> located_;
};

// Resolves a path that is written in the file `from`. Windows backslashes are accepted.
fs::path path_from(const fs::path& from, std::string_view written);

// Both check a size in tiles against the room limits. require_room_size throws UserError.
bool is_room_size(double columns, double rows);
void require_room_size(double columns, double rows, std::string_view where);

std::uint8_t alpha_of(double opacity);

}  // namespace hangtime

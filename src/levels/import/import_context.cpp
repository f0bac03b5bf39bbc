#include "levels/import/import_context.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/os.hpp"
#include "base/text.hpp"

namespace hangtime {

fs::path ImportContext::locate(const fs::path& from, std::string_view written) {
  const fs::path path = path_from(from, written);
  const auto [known, is_new] = located_.emplace(path, path);
  if (is_new && !is_file(path) && is_file(map_folder / path.filename())) {
    known->second = map_folder / path.filename();
    files.push_back(stamp_of(path));  // so that the map reloads if the right file appears
    map.warnings.push_back(fmt::format("{} is not there, so the {} beside the map is used",
                                       excerpt(written), printable(path.filename().string())));
  }
  return known->second;
}

// Only a regular file is opened, as a pipe or a device might never end.
std::string ImportContext::read(const fs::path& path, std::string_view what,
                                const Fields& referrer) {
  watch(path, referrer);
  if (!files.back().size) {
    throw referrer.error(
        fmt::format("its {} is missing: there is no file {}", what, printable_path(path)));
  }
  std::string text = read_text(path, kMostMapFileBytes);
  bytes_.spend(text.size(), referrer.where());
  return text;
}

std::size_t ImportContext::add_image(const MapImage& image, const Fields& referrer) {
  const auto [place, is_new] = images_.emplace(image.path, map.images.size());
  if (is_new) {
    watch(image.path, referrer);
    map.images.push_back(image);
  }
  return place->second;
}

std::uint32_t ImportContext::add_tile(MapTile tile, const Fields& referrer) {
  tile_kinds_.spend(1, referrer.where());
  map.tiles.push_back(std::move(tile));
  return static_cast<std::uint32_t>(map.tiles.size() - 1);
}

void ImportContext::declare_grid(std::size_t columns, std::size_t rows, const Fields& grid) {
  require_room_size(static_cast<double>(columns), static_cast<double>(rows), grid.where());
  cells.spend(columns * rows, grid.where());
}

void ImportContext::watch(const fs::path& path, const Fields& referrer) {
  file_count_.spend(1, referrer.where());
  files.push_back(stamp_of(path));
}

fs::path path_from(const fs::path& from, std::string_view written) {
  constexpr std::size_t kLongestPath = 4096;  // bytes; no system opens a longer one
  std::string path(written.substr(0, kLongestPath));
  std::ranges::replace(path, '\\', '/');
  return os::normalised(from.parent_path() / path);
}

bool is_room_size(double columns, double rows) {
  return std::max(columns, rows) <= kMostRoomSide && columns * rows <= kMostRoomTiles;
}

void require_room_size(double columns, double rows, std::string_view where) {
  if (!is_room_size(columns, rows)) {
    throw UserError(
        fmt::format("{}: too large at {:.0f} by {:.0f} tiles: the limit is {} a side and {} in all",
                    where, columns, rows, kMostRoomSide, kMostRoomTiles));
  }
}

std::uint8_t alpha_of(double opacity) {
  return static_cast<std::uint8_t>(std::lround(std::clamp(opacity, 0.0, 1.0) * 0xff));
}

}  // namespace hangtime

// The built-in art is drawn for one size of tile, and is stretched to fit any other.
#pragma once

namespace hangtime {

constexpr int kArtTile = 16;  // px

// The length of one of the art's pixels, in a room with this tile.
constexpr double art_pixel(double tile_size) {
  return tile_size / kArtTile;
}

}  // namespace hangtime

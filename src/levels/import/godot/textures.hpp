// Turns Godot's textures into the description's images and tiles.
#pragma once

#include <map>
#include <optional>
#include <span>

#include "levels/import/godot/project.hpp"
#include "levels/import/godot/transform.hpp"

namespace hangtime::godot {

// A part of an image. Its box is empty if the image's size can't be read.
struct Texture {
  std::size_t image = 0;
  Box box{};
};

struct Frame {
  Texture texture;
  double seconds = 0;
};

class Textures {
 public:
  explicit Textures(Project& project) : project_(project) {}

  // Returns nothing for a texture that Godot generates, such as a gradient.
  std::optional<Texture> find(const Variant& reference, std::size_t depth = 0);

  // Each returns an index into the description's tiles, and adds a tile only once.
  std::uint32_t tile_of(const Texture& texture);
  std::uint32_t tile_of(Colour colour);
  std::uint32_t tile_of(std::span<const Frame> frames);  // of which there is at least one

  std::vector<TileFrame> loop_of(std::span<const Frame> frames);  // empty for a single frame

 private:
  Texture image_at(const fs::path& path);
  std::uint32_t add_once(std::vector<double> key, MapTile tile);

  Project& project_;
  std::map<const Section*, Texture> by_reference_;
  std::map<fs::path, Texture> images_;
  std::map<std::vector<double>, std::uint32_t> tiles_;
};

// Draws `tile` in `box`, which is in a node's own coordinates. Skew is left out.
Stamp stamp_at(std::uint32_t tile, const Box& box, const Transform& transform, Flips flips = {});

}  // namespace hangtime::godot

#include "levels/import/godot/textures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numbers>
#include <utility>

#include "base/text.hpp"
#include "levels/import/image_size.hpp"

namespace hangtime::godot {

// NOLINTNEXTLINE(misc-no-recursion): the depth is limited
std::optional<Texture> Textures::find(const Variant& reference, std::size_t depth) {
  constexpr std::size_t kMostWrappers = 4;
  if (reference.target == nullptr || depth > kMostWrappers) {
    return std::nullopt;
  }
  if (const auto known = by_reference_.find(reference.target); known != by_reference_.end()) {
    return known->second;
  }
  if (reference.target->tag == "ext_resource") {
    const fs::path& path = project_.path_of(*reference.target);
    if (const std::string ending = folded(path.extension().string());
        ending != ".tres" && ending != ".res") {
      return by_reference_[reference.target] = image_at(path);
    }
  }
  const Section* wrapper = project_.optional_resource(reference, "texture");
  if (wrapper == nullptr) {
    return std::nullopt;
  }
  auto texture =
      find((*wrapper)[wrapper->type() == "AtlasTexture" ? "atlas" : "diffuse_texture"], depth + 1);
  if (const Box region = (*wrapper)["region"].rect(); texture && region.right > region.left) {
    texture->box = moved(region, {texture->box.left, texture->box.top});
  }
  return texture;
}

Texture Textures::image_at(const fs::path& path) {
  const auto [known, is_new] = images_.try_emplace(path);
  if (is_new) {
    const std::optional<Vec2> size = image_size(path);
    known->second = {project_.context().add_image({path}, project_.referrer()),
                     box_at({}, size.value_or(Vec2{}))};
    if (!size && is_file(path)) {
      project_.note(fmt::format("the size of {} can't be read, so sprites of it are not drawn",
                                printable(path.filename().string())));
    }
  }
  return known->second;
}

std::uint32_t Textures::add_once(std::vector<double> key, MapTile tile) {
  const auto [known, is_new] = tiles_.try_emplace(std::move(key));
  if (is_new) {
    tile.collision = Collision::none;
    known->second = project_.context().add_tile(std::move(tile), project_.referrer());
  }
  return known->second;
}

// The first number of a key tells the three sorts of tile apart.
std::uint32_t Textures::tile_of(const Texture& texture) {
  const Box& box = texture.box;
  return add_once({0, static_cast<double>(texture.image), box.left, box.top, box.right, box.bottom},
                  {.image = texture.image, .source = box, .size = size_of(box)});
}

std::uint32_t Textures::tile_of(Colour colour) {
  return add_once({1, 1.0 * colour.r, 1.0 * colour.g, 1.0 * colour.b, 1.0 * colour.a},
                  {.source = {0, 0, 1, 1}, .size = {1, 1}, .colour = colour});
}

std::uint32_t Textures::tile_of(std::span<const Frame> frames) {
  const std::uint32_t first = tile_of(frames.front().texture);
  MapTile tile = project_.context().map.tiles[first];
  tile.frames = loop_of(frames);
  std::vector<double> key{2};
  for (const TileFrame& frame : tile.frames) {
    key.insert(key.end(), {1.0 * frame.tile, frame.until});
  }
  return tile.frames.empty() ? first : add_once(std::move(key), std::move(tile));
}

std::vector<TileFrame> Textures::loop_of(std::span<const Frame> frames) {
  std::vector<TileFrame> loop;
  double until = 0;
  for (const Frame& frame : frames.first(frames.size() > 1 ? frames.size() : 0)) {
    until += std::clamp(frame.seconds, 0.001, 3600.0);
    loop.push_back({tile_of(frame.texture), until});
  }
  return loop;
}

Stamp stamp_at(std::uint32_t tile, const Box& box, const Transform& transform, Flips flips) {
  Vec2 across = transform.x;
  if (transform.determinant() < 0 && across.x < 0) {
    across = across * -1;
    flips.across = !flips.across;
  } else if (transform.determinant() < 0) {
    flips.down = !flips.down;
  }
  const Vec2 size = times(size_of(box), {length_of(transform.x), length_of(transform.y)});
  const Vec2 centre = transform(centre_of(box));
  return {tile, box_at(centre - size * 0.5, size), flips, centre,
          std::atan2(across.y, across.x) * 180 / std::numbers::pi};
}

}  // namespace hangtime::godot

// Tiled and LDtk levels for tests, and what was made of them.
#pragma once

#include <SDL_image.h>
#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "cli/level_report.hpp"
#include "levels/import/findings.hpp"
#include "levels/loading/map_choices.hpp"
#include "levels/loading/map_file.hpp"
#include "render/map_drawing.hpp"
#include "support/checks.hpp"
#include "support/scenes.hpp"

namespace hangtime {

using testing::Contains;

inline fs::path tiled_fixture(std::string_view name) {
  return fs::path(HANGTIME_SOURCE_DIR) / "tests/fixtures/tiled" / name;
}

inline fs::path editor_fixture(std::string_view name) {
  return fs::path(HANGTIME_SOURCE_DIR) / "tests/fixtures/editors" / name;
}

inline Level editor_case(std::string_view name) {
  return read_map_level(editor_fixture(name), {});
}

// A map of 4 by 3 tiles of 16 px. `tiles` describes those of its one tileset.
inline std::string tmx_of(std::string_view body, std::string_view tiles = "") {
  return fmt::format(
      R"(<map orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="16">
      <tileset firstgid="1" tilewidth="16" tileheight="16" tilecount="16" columns="4">
      <image source="none.png" width="64" height="64"/>{}</tileset>{}</map>)",
      tiles, body);
}

// `row` is the gids of its lowest row.
inline std::string layer_of(std::string_view name, std::string_view row = "1,1,1,1",
                            std::string_view more = "") {
  return fmt::format(
      R"(<layer name="{}" width="4" height="3">{}<data encoding="csv">0,0,0,0,0,0,0,0,{}</data></layer>)",
      name, more, row);
}

inline std::string objects_of(std::string_view name, std::string_view objects) {
  return fmt::format(R"(<objectgroup name="{}">{}</objectgroup>)", name, objects);
}

inline Level map_of(std::string_view text, const MapFlags& flags = {}) {
  return map_level_from("test.tmx", text, {}, flags);
}

inline std::vector<std::string> said_of(const Level& level, std::optional<Role> role = {}) {
  std::vector<std::string> lines;
  for (const Finding& finding :
       role == Role::scenery ? level.imported->ignored : level.imported->understood) {
    if (role.value_or(finding.role) == finding.role) {
      lines.push_back(text_of(finding));
    }
  }
  return lines;
}

inline std::vector<Box> boxes_of(const Level& level, ShapeKind kind) {
  std::vector<Box> boxes;
  for (const Shape& shape : level.room.grid.shapes()) {
    if (shape.kind == kind) {
      boxes.push_back(shape.box);
    }
  }
  return boxes;
}

inline Trace play_map(const Level& level, std::string_view script) {
  return play_script(level.room, parse_script(script, "script"),
                     scaled_to_tile({}, level.room.tile_size));
}

// Tiled draws outlines for these, which a game does not.
inline bool has_bare_objects(const MapLayer& layer) {
  return std::ranges::any_of(layer.objects, [](const MapObject& object) { return !object.stamp; });
}

// The share of pixels in which the map's art differs from tmxrasterizer's picture of it. That has
// none of those layers, no parallax, and a margin for layers that are moved up or left.
inline double share_unlike(const Level& level, const fs::path& picture) {
  const auto still = std::make_shared<ImportedMap>(*level.imported);
  Vec2 corner;
  for (MapLayer& layer : still->map.layers) {
    layer.parallax = {1, 1};
    layer.visible = layer.visible && !has_bare_objects(layer);
    corner = {std::min(corner.x, std::floor(layer.offset.x)),
              std::min(corner.y, std::floor(layer.offset.y))};
  }
  const Owned<SDL_Surface> theirs(
      SDL_ConvertSurfaceFormat(load_image(picture).get(), SDL_PIXELFORMAT_RGBA32, 0));
  const auto blank = [&] {
    return Owned<SDL_Surface>(
        SDL_CreateRGBSurfaceWithFormat(0, theirs->w, theirs->h, 32, SDL_PIXELFORMAT_RGB888));
  };
  const Owned<SDL_Surface> ours = blank();
  const Owned<SDL_Surface> flat = blank();
  SDL_BlitSurface(theirs.get(), nullptr, flat.get(), nullptr);
  const Owned<SDL_Renderer> renderer(SDL_CreateSoftwareRenderer(ours.get()));
  MapPainter painter;
  Warnings warnings;
  painter.prepare(renderer.get(), still, warnings);
  painter.draw_layers({renderer.get(), {}, {{ours->w, ours->h}, 1, corner}}, {});
  SDL_RenderFlush(renderer.get());
  const auto* a = static_cast<const Uint8*>(ours->pixels);
  const auto* b = static_cast<const Uint8*>(flat->pixels);
  double unlike = 0;
  for (int at = 0; at < ours->pitch * ours->h; at += 4) {
    const int gap =
        std::abs(a[at] - b[at]) + std::abs(a[at + 1] - b[at + 1]) + std::abs(a[at + 2] - b[at + 2]);
    unlike += gap > 12 ? 1 : 0;
  }
  return unlike / (ours->w * ours->h);
}

}  // namespace hangtime

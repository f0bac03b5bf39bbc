#include "levels/import/gamemaker/tile_layers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"

namespace hangtime::gamemaker {
namespace {

// The bits of a cell. Tile 0 is always empty.
constexpr std::uint32_t kTileNumberBits = 0x7FFFF;
constexpr std::uint32_t kMirroredBit = 1U << 28U;
constexpr std::uint32_t kFlippedBit = 1U << 29U;
constexpr std::uint32_t kRotatedBit = 1U << 30U;
constexpr std::uint32_t kInheritedBit = 1U << 31U;

struct TileGrid {
  std::size_t columns = 0;
  std::vector<std::uint32_t> cells;  // row by row
};

// Cells are written both with and without a sign.
std::int64_t cell_number(const Json& value, const Fields& tiles) {
  const double number = value.is_number() ? value.get<double>() : 0.5;
  if (number < INT32_MIN || number > UINT32_MAX || number != std::floor(number)) {
    throw tiles.error("its tile data is damaged: expected whole numbers of 32 bits");
  }
  return static_cast<std::int64_t>(number);
}

// A count below zero repeats the next cell. Any other count is followed by that many cells.
std::vector<std::uint32_t> unpacked_cells(const Fields& tiles, std::size_t most) {
  const Json& data = tiles.list("TileCompressedData");
  std::vector<std::uint32_t> cells;
  for (std::size_t at = 0; at < data.size();) {
    const std::int64_t count = cell_number(data[at++], tiles);
    const std::int64_t given = count < 0 ? 1 : count;
    if (std::cmp_greater(std::abs(count), most - cells.size()) ||
        std::cmp_greater(given, data.size() - at)) {
      throw tiles.error("its tile data is damaged: a run of tiles goes past the end");
    }
    for (std::int64_t one = 0; one < given; ++one) {
      cells.insert(cells.end(), static_cast<std::size_t>(count < 0 ? -count : 1),
                   static_cast<std::uint32_t>(cell_number(data[at++], tiles)));
    }
  }
  return cells;
}

TileGrid tile_grid_of(const Fields& layer, ImportContext& context) {
  const std::string where =
      fmt::format("{}: layer {}", layer.where(), excerpt(layer.label("name")));
  const Fields tiles = layer.child("tiles").within(where);
  const auto side = [&](const char* key) {
    return static_cast<std::size_t>(tiles.whole(key, 0, kFurthestInMap, 0));
  };
  TileGrid grid{side("SerialiseWidth"), {}};
  context.declare_grid(grid.columns, side("SerialiseHeight"), tiles);
  const std::size_t count = grid.columns * side("SerialiseHeight");
  if (tiles.has("TileCompressedData")) {
    grid.cells = unpacked_cells(tiles, count);
  } else {
    for (const Json& cell : tiles.list("TileSerialiseData")) {
      grid.cells.push_back(static_cast<std::uint32_t>(cell_number(cell, tiles)));
    }
  }
  if (grid.cells.size() != count) {
    throw tiles.error(fmt::format("expected {} cells, found {}", count, grid.cells.size()));
  }
  return grid;
}

// Fills the cells that the child room has not painted.
void inherit_cells(const TileGrid& parent, TileGrid& grid) {
  for (std::size_t at = 0; at < parent.cells.size(); ++at) {
    const std::size_t column = at % parent.columns;
    const std::size_t own = at / parent.columns * grid.columns + column;
    if (column < grid.columns && own < grid.cells.size() && grid.cells[own] == kInheritedBit) {
      grid.cells[own] = parent.cells[at];
    }
  }
}

// GameMaker mirrors and flips a tile, and then turns it a quarter clockwise.
Flips cell_flips(std::uint32_t cell) {
  const bool mirrored = (cell & kMirroredBit) != 0;
  const bool flipped = (cell & kFlippedBit) != 0;
  return (cell & kRotatedBit) != 0 ? Flips{!flipped, mirrored, true} : Flips{mirrored, flipped};
}

}  // namespace

void TileLayers::read(const RoomLayer& source, MapLayer& layer) {
  const Resource* resource = resources_->find(source.fields.child("tilesetId"));
  if (resource == nullptr) {
    return;
  }
  TileSet& set = tile_set(*resource);
  TileGrid grid = tile_grid_of(source.fields, *context_);
  for (const Fields& parent : source.inherited) {
    if (parent.child("tilesetId").label("name") == resource->name) {
      inherit_cells(tile_grid_of(parent, *context_), grid);
    }
  }
  layer.labels.kind = resource->name;
  layer.cell_size = set.tile_size;
  layer.offset = source.fields.pair("x", "y");
  for (std::size_t at = 0; at < grid.cells.size(); ++at) {
    if (const std::uint32_t number = grid.cells[at] & kTileNumberBits; number != 0) {
      context_->placed_tiles.spend(1, source.fields.where());
      layer.tiles.push_back({static_cast<std::int32_t>(at % grid.columns) *
                                 static_cast<std::int32_t>(set.tile_size.x),
                             static_cast<std::int32_t>(at / grid.columns) *
                                 static_cast<std::int32_t>(set.tile_size.y),
                             tile(set, number), cell_flips(grid.cells[at])});
    }
  }
}

TileLayers::TileSet& TileLayers::tile_set(const Resource& resource) {
  const auto [known, is_new] = sets_.try_emplace(&resource);
  if (is_new) {
    const Fields fields = resource.fields();
    const auto side = [&](const char* key) {
      return static_cast<double>(fields.whole(key, 1, kMostTileSide));
    };
    known->second = {&resource,
                     resources_->find(fields.child("spriteId")),
                     {side("tileWidth"), side("tileHeight")},
                     {}};
    animate(known->second);
  }
  return known->second;
}

std::uint32_t TileLayers::tile(TileSet& set, std::uint32_t number) {
  const auto [known, is_new] = set.tiles.try_emplace(number);
  if (is_new) {
    const Fields fields = set.resource->fields();
    const Vec2 corner = fields.pair("tilexoff", "tileyoff");
    const Vec2 gap = fields.pair("tilehsep", "tilevsep");
    const Vec2 pitch = set.tile_size + Vec2{std::max(gap.x, 0.0), std::max(gap.y, 0.0)};
    const double width = set.sprite == nullptr ? 0 : sprite_size(*set.sprite).x;
    const double columns = std::max(1.0, std::floor((width - corner.x + gap.x) / pitch.x));
    const Vec2 place{std::fmod(number, columns) * pitch.x, std::floor(number / columns) * pitch.y};
    known->second = context_->add_tile(
        {.image = set.sprite == nullptr ? std::nullopt : sprites_->image(*set.sprite, 0),
         .source = box_at(corner + place, set.tile_size),
         .size = set.tile_size,
         .id = fmt::format("{}:{}", set.resource->name, number)},
        fields);
  }
  return known->second;
}

// Each tile of an animation plays the whole loop, starting from itself.
void TileLayers::animate(TileSet& set) {
  const Fields fields = set.resource->fields();
  const double rate = fields.number("tileAnimationSpeed");  // frames a second
  if (rate <= 0) {
    return;
  }
  fields.each("tileAnimationFrames", [&](const Fields& animation) {
    std::vector<std::uint32_t> loop;
    for (const Json& number : animation.list("frames")) {
      loop.push_back(
          tile(set, static_cast<std::uint32_t>(cell_number(number, fields)) & kTileNumberBits));
    }
    for (std::size_t first = 0; first < loop.size(); ++first) {
      context_->placed_tiles.spend(loop.size(), fields.where());
      std::vector<TileFrame>& frames = context_->map.tiles[loop[first]].frames;
      frames.clear();
      for (std::size_t step = 0; step < loop.size(); ++step) {
        frames.push_back(
            {loop[(first + step) % loop.size()], static_cast<double>(step + 1) / rate});
      }
    }
  });
}

}  // namespace hangtime::gamemaker

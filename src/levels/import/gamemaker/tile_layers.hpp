// GameMaker's tile layers and tile sets. Tiles have no collision of their own there.
#pragma once

#include <map>

#include "levels/import/gamemaker/room_layers.hpp"
#include "levels/import/gamemaker/sprites.hpp"

namespace hangtime::gamemaker {

class TileLayers {
 public:
  TileLayers(Resources& resources, Sprites& sprites, ImportContext& context)
      : resources_(&resources), sprites_(&sprites), context_(&context) {}

  // Fills in the layer's cells and their size.
  void read(const RoomLayer& source, MapLayer& layer);

 private:
  struct TileSet {
    const Resource* resource = nullptr;
    const Resource* sprite = nullptr;
    Vec2 tile_size;
    std::map<std::uint32_t, std::uint32_t> tiles;  // indices into the description, by number
  };

  TileSet& tile_set(const Resource& resource);
  std::uint32_t tile(TileSet& set, std::uint32_t number);
  void animate(TileSet& set);

  Resources* resources_;
  Sprites* sprites_;
  ImportContext* context_;
  std::map<const Resource*, TileSet> sets_;
};

}  // namespace hangtime::gamemaker

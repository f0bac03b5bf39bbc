// Resolves Tiled's global tile ids (gids) through its tilesets. A tile is added to the
// MapDescription when it is first used.
#pragma once

#include <cstdint>
#include <map>
#include <unordered_map>

#include "levels/import/tiled/tiled_objects.hpp"

namespace hangtime {

constexpr double kMostGid = 0xFFFFFFFF;

Flips flips_of(std::uint32_t gid);
bool is_blank(std::uint32_t gid);

struct FoundTile {
  std::uint32_t tile = 0;
  Vec2 anchor{0, 1};  // a tile object's origin, as fractions of its size
  Vec2 offset{};      // the tileset's, in the pixels of its image
  bool keeps_aspect = false;
};

// Returns where Tiled draws a tile whose image has the size `own`, if it is given `box` to fill.
Box box_drawn_in(const Box& box, Vec2 own, const FoundTile& how);

class TiledTilesets {
 public:
  TiledTilesets(ImportContext& context, TiledObjects& objects, Vec2 grid)
      : context_(context), objects_(objects), grid_(grid) {}

  // Opens the tilesets of a map or template, once for each file. `file` must outlive this object.
  void open_those_of(const TiledFile& file);

  // Resolves a gid from `file`, whose tilesets must be open. A gid that is in no tileset gives a
  // tile with no image.
  FoundTile find(std::uint32_t gid, const TiledFile& file);

  // Returns a tile that shows the whole image of `owner`: an image layer, a tile or a tileset.
  MapTile picture_of(const Fields& owner, const TiledFile& file);

 private:
  struct Tileset {
    Fields fields;
    const TiledFile* file = nullptr;
    std::map<std::uint32_t, Fields> described{};      // tiles with their own entry, by id
    std::optional<MapTile> sheet{};                   // the sprite sheet, set on first use
    std::map<std::uint32_t, std::uint32_t> stills{};  // id → tile, before any animation
  };

  struct GidTable {
    std::map<std::uint32_t, Tileset*> by_first_gid;
    std::map<std::uint32_t, std::string> failures;  // by first id; only fatal once a tile is used
    std::unordered_map<std::uint32_t, FoundTile> found;
  };

  Tileset& tileset_at(const Fields& reference, const TiledFile& file);
  std::uint32_t still_of(Tileset& tileset, std::uint32_t id);
  MapTile cut_from_sheet(Tileset& tileset, std::uint32_t id);
  void add_details(MapTile& tile, const Tileset& tileset, const Fields& described);
  void animate(std::uint32_t tile, Tileset& tileset, const Fields& described);
  MapTile stray(const Fields& where);

  ImportContext& context_;
  TiledObjects& objects_;
  Vec2 grid_;
  std::map<const Json*, Tileset> tilesets_;
  std::map<const TiledFile*, GidTable> gid_tables_;
  bool warned_of_strays_ = false;
};

}  // namespace hangtime

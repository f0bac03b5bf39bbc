// Tiled's tilesets. A tile joins the description when it is first used.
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
  Vec2 anchor{0, 1};  // where in a tile object its position is, as shares of its size
};

class TiledTilesets {
 public:
  TiledTilesets(MapReading& reading, TiledObjects& objects, Vec2 grid)
      : reading_(reading), objects_(objects), grid_(grid) {}

  // Opens the tilesets of a map or a template, unless it has been done. The file must outlive this.
  void open_those_of(const TiledFile& file);

  // For an id that is written in such a file. One that no tileset has is a tile without a picture.
  FoundTile find(std::uint32_t gid, const TiledFile& file);

  // All of the image of an image layer or of a tile.
  MapTile picture_of(const Fields& owner, const TiledFile& file);

 private:
  struct Tileset {
    Fields fields;
    const TiledFile* file = nullptr;
    std::map<std::uint32_t, Fields> described{};      // the tiles that it says something about
    std::optional<MapTile> sheet{};                   // its one image, once that is needed
    std::map<std::uint32_t, std::uint32_t> stills{};  // id → tile, before any animation
  };

  struct Users {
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

  MapReading& reading_;
  TiledObjects& objects_;
  Vec2 grid_;
  std::map<const Json*, Tileset> tilesets_;
  std::map<const TiledFile*, Users> users_;
  bool warned_of_strays_ = false;
};

}  // namespace hangtime

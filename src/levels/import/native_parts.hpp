// Reads the tiles and objects of a map that say, in a property, which part of a text room they are.
// They play exactly as that part does. A room that is saved as a Tiled map is made of them.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "levels/import/map_actors.hpp"
#include "levels/level.hpp"

namespace hangtime {

constexpr const char* kTileProperty = "hangtime-tile";          // a character of a text room
constexpr const char* kPlatformProperty = "hangtime-platform";  // the words of a @platform line
constexpr const char* kSignProperty = "hangtime-sign";          // a sign's text

struct NativeParts {
  std::vector<Shape> shapes;
  std::vector<Mover> movers;
  std::vector<Mover> creatures;
  std::vector<Actor> actors;  // their ids count from the first of those above
  std::vector<Sign> signs;
  std::vector<Ruler> rulers;
  std::optional<Vec2> spawn;
};

// The role of the tile with this character in a text room.
Role role_of_letter(char letter);

// Gives those pieces their roles and sets Piece::is_native, except where the user chose a role.
void mark_native_pieces(const MapDescription& map, std::span<Piece> pieces);

// `extent` is the room's box in the map's coordinates. Error messages start with `where`.
NativeParts native_parts_of(const MapDescription& map, std::span<const Piece> pieces,
                            const Box& extent, std::string_view where);

// Adds the parts after the map's other shapes and actors.
void add_native_parts(const NativeParts& parts, std::vector<Shape>& shapes, MapActors& actors);

}  // namespace hangtime

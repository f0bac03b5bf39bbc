// The rules that give each tile and object of a map its role in play, whatever its editor.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "levels/import/choices.hpp"
#include "levels/import/description.hpp"
#include "levels/import/tags.hpp"

namespace hangtime {

// The unit that gets a role: one object, or all of a layer's cells with the same tile or value.
struct Piece {
  std::size_t layer = 0;
  std::size_t index = 0;  // in the layer's objects, or in the map's tiles
  std::size_t count = 1;
  Role role = Role::scenery;
  std::string why{};         // the reason shown to the user: "by its name"
  bool is_by_layer = false;  // the role comes from the layer, not the piece's tags
  std::optional<Tag> cut{};  // for a slope, the corner that its box lacks
  bool is_chosen = false;    // by the user, so no later guess may change it
  bool is_a_guess = false;   // it is the goal only because nothing likelier is

  // For a slope given by numbers: the height of its top at its left (x) and right (y) side, as
  // shares of its box's height, before any flip.
  std::optional<Vec2> heights{};
  std::string unmodelled{};  // what it is, if play takes no account of that: "key", "door"
  int goal_rank = 0;         // how likely it is to be meant as the goal; 0 if not at all
  std::string goal_why{};    // the reason for that rank: "as a door"

  // An object's way, whether the level states it or the rules tied a path to it.
  std::optional<Travel> travel{};
  // Stands in for the outline of an object that only draws its own path. In the layer's px.
  std::optional<Box> body{};
  bool is_native = false;  // it is a part of a text room, which native_parts.hpp makes
};

// Returns every piece with its role, grouped by layer. At most one piece is the spawn.
std::vector<Piece> assign_roles(const MapDescription& map, const MapChoices& choices);

// Visits the pieces of each layer that has any.
template <class Visit>
void for_each_layer_of(std::span<const Piece> pieces, Visit visit) {
  while (!pieces.empty()) {
    std::size_t count = 1;
    while (count < pieces.size() && pieces[count].layer == pieces.front().layer) {
      ++count;
    }
    visit(pieces.first(count));
    pieces = pieces.subspan(count);
  }
}

// Returns the role of a tile's collision shape, whose own tags may override the tile's role.
Role role_of(const TileShape& shape, Role of_its_tile);

// Returns an IntGrid value's key in MapChoices::roles, in the form "layer:value".
std::string key_of(const MapLayer& layer, const MapTile& value);

// The cells that have roles: an IntGrid's values, or else the tiles.
const std::vector<Cell>& cells_of(const MapLayer& layer);

}  // namespace hangtime

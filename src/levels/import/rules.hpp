// The one set of rules that says what each thing in a map is for, and why.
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

// One object, or all the cells of one tile or value in one layer.
struct Piece {
  std::size_t layer = 0;
  std::size_t index = 0;  // in the layer's objects, or in the map's tiles
  std::size_t count = 1;
  Role role = Role::scenery;
  std::string why{};           // "by its name"
  bool is_by_layer = false;    // and not by a mark of its own
  std::optional<Sense> cut{};  // the corner that makes its box a slope
};

// Layer by layer. At most one has the role of spawn.
std::vector<Piece> judge(const MapDescription& map, const MapChoices& choices);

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

// The role of a tile's collision shape, which may have a mark of its own.
Role role_of(const TileShape& shape, Role of_its_tile);

// What MapChoices::roles calls an IntGrid's value.
std::string key_of(const MapLayer& layer, const MapTile& value);

// The cells that have roles: an IntGrid's values, or else the tiles.
const std::vector<Cell>& cells_of(const MapLayer& layer);

}  // namespace hangtime

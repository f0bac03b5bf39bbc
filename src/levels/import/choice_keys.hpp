// The keys by which a choice names part of a map. From the narrowest to the widest, they are:
//
//   object:ID, cell:LAYER:COLUMN,ROW    one thing
//   name:NAME                           everything of that name
//   tile:ID, LAYER:VALUE                every use of a tile, or of an IntGrid's value
//   class:CLASS                         a class, entity, scene or GameMaker object; then its
//   parents LAYER                               a whole layer
//
// Where several choices reach a thing, the narrowest holds.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "levels/import/rules.hpp"

namespace hangtime {

constexpr std::string_view kObjectKey = "object:";
constexpr std::string_view kCellKey = "cell:";
constexpr std::string_view kNameKey = "name:";
constexpr std::string_view kTileKey = "tile:";
constexpr std::string_view kClassKey = "class:";

// Returns true for the key of one object or cell, which means nothing in another level.
bool names_one_thing(std::string_view key);
// Returns true for the key of a layer or of an IntGrid's value.
bool names_a_layer(std::string_view key);

// Returns the keys that reach the whole piece, narrowest first, without its layer's.
std::vector<std::string> keys_of(const Piece& piece, const MapDescription& map);
std::string key_of(const MapLayer& layer, const Cell& cell);

// Returns true if some layer has a cell of that key.
bool has_cell(const MapDescription& map, std::string_view key);

// Gives each chosen cell a copy of its tile, which makes it a piece of its own.
void set_chosen_cells_apart(MapDescription& map, const MapChoices& choices);

// What one key reaches.
struct KeyReach {
  std::size_t objects = 0;
  std::size_t cells = 0;
  Role role = Role::scenery;  // the first that is not scenery

  [[nodiscard]] std::size_t count() const { return objects + cells; }
  [[nodiscard]] std::string text() const;  // "3 objects"
};
using KeyIndex = std::map<std::string, KeyReach>;

// Lists every key of keys_of.
KeyIndex index_keys(const MapDescription& map, std::span<const Piece> pieces);

// Returns the key that is easiest to type among those that reach only this piece. It is empty if
// there is none.
std::string handiest_key(const Piece& piece, const MapDescription& map, const KeyIndex& index);

}  // namespace hangtime

// A piece whose role is being decided, with the layer, tags and geometry that the rules look at.
#pragma once

#include <string>
#include <utility>

#include "levels/import/rules.hpp"

namespace hangtime {

struct Candidate {
  Piece piece;
  const MapLayer* layer;
  const Tags* layer_tags;
  Tags tags;
  const MapObject* object;  // null for cells
  const MapTile* tile;      // null for an object without a picture
  Box box{};                // in the map's px: around the object, or the first of the cells

  [[nodiscard]] bool is_point() const {
    return object != nullptr && object->outline.form == Outline::Form::point && !piece.body;
  }

  [[nodiscard]] Collision collision() const {
    return object != nullptr ? object->collision : tile->collision;
  }

  [[nodiscard]] const Labels& labels() const {
    return object != nullptr ? object->labels : tile->labels;
  }

  // True once a rule has given it a role, or a reason to have none.
  [[nodiscard]] bool is_decided() const { return !piece.why.empty(); }

  [[nodiscard]] bool is_or_lies_in(Tag tag) const { return tags.has(tag) || layer_tags->has(tag); }

  void give(Role role, std::string why, bool is_by_layer = false) {
    piece.role = role;
    piece.why = std::move(why);
    piece.is_by_layer = is_by_layer;
  }
};

}  // namespace hangtime

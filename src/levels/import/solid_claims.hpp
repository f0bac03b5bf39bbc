// The part of the rules that finds the ground: the surest kind of mark in a map silences the rest.
#pragma once

#include <span>

#include "levels/import/rules.hpp"

namespace hangtime {

// A piece, with all that is known of it.
struct Candidate {
  Piece piece;
  const MapLayer* layer;
  const Tags* layer_tags;
  Tags tags;
  const MapObject* object;  // null for cells
  const MapTile* tile;      // null for an object without a picture

  [[nodiscard]] bool is_point() const {
    return object != nullptr && object->outline.form == Outline::Form::point;
  }
};

// Makes some of those that are still scenery solid, and tells others why they are not.
void settle_solids(std::span<Candidate> candidates);

}  // namespace hangtime

// The import rules that decide what is solid. Strong evidence, such as a collision layer, turns off
// weaker rules, such as guessing from layer names.
#pragma once

#include <span>

#include "levels/import/rules.hpp"

namespace hangtime {

// A piece whose role is being decided, with the layer, tags and geometry that the rules look at.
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

// Gives the solid role to the candidates that qualify, among those that are still scenery. A
// candidate that is explicitly non-solid gets the reason in Piece::why.
void decide_solids(std::span<Candidate> candidates);

}  // namespace hangtime

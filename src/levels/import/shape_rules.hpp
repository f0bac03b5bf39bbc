// The import rules that go by shape and place, where names leave a doubt.
#pragma once

#include <span>

#include "levels/import/candidate.hpp"

namespace hangtime {

// Makes thin platforms one-way in a level that has other ground, which is called something else.
void decide_platforms(const MapDescription& map, std::span<Candidate> candidates);

// Fills Piece::cut and Piece::heights for slopes that have no outline of their own.
void decide_slopes(std::span<Candidate> candidates);

// True for a grid with a tile in nearly every cell, which leaves no room to play.
bool fills_the_map(const MapLayer& layer, const MapDescription& map);

// Returns the px from `spawn`, a box in the map, down to the first of the grid's cells. Returns
// nothing if there is none below it, or if one is at its centre.
std::optional<double> drop_onto(const MapLayer& layer, const Box& spawn);

}  // namespace hangtime

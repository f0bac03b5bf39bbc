// Replaces the roles that the rules guessed with those that the user chose.
#pragma once

#include <span>

#include "levels/import/solid_rules.hpp"

namespace hangtime {

// `candidates` are grouped by layer. Each piece that a choice reaches gets Piece::is_chosen.
void apply_choices(const MapDescription& map, const MapChoices& choices,
                   std::span<Candidate> candidates);

}  // namespace hangtime

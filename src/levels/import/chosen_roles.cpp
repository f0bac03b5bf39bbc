#include "levels/import/chosen_roles.hpp"

#include <algorithm>

namespace hangtime {
namespace {

void choose(Piece& piece, Role role, bool is_by_layer) {
  piece.role = role;
  piece.why = "by your choice";
  piece.is_by_layer = is_by_layer;
  piece.is_chosen = true;
}

// Applies the user's choices to one layer. Choosing "solid" for a whole layer leaves its spikes,
// ladders and water alone, unless the layer has nothing else.
void apply_to_layer(const MapChoices& choices, std::span<Candidate> layer) {
  const auto is_special = [](const Candidate& one) {
    return (one.piece.role != Role::scenery && one.piece.role != Role::solid &&
            !one.piece.is_by_layer) ||
           (one.layer->kind == MapLayer::Kind::values && one.tags.has(Tag::water));
  };
  const bool all_are_special = std::ranges::all_of(layer, is_special);
  const auto whole = choices.roles.find(layer.front().layer->path);
  for (Candidate& one : layer) {
    const auto own = one.layer->kind == MapLayer::Kind::values
                         ? choices.roles.find(key_of(*one.layer, *one.tile))
                         : choices.roles.end();
    if (own != choices.roles.end()) {
      choose(one.piece, own->second, false);
    } else if (whole != choices.roles.end() && one.piece.role != Role::spawn &&
               (whole->second == Role::scenery || !one.is_point()) &&
               (whole->second != Role::solid || all_are_special || !is_special(one))) {
      choose(one.piece, whole->second, true);
    }
  }
}

}  // namespace

void apply_choices(const MapDescription& /*map*/, const MapChoices& choices,
                   std::span<Candidate> candidates) {
  for (auto first = candidates.begin(); first != candidates.end();) {
    const auto end = std::find_if(first, candidates.end(),
                                  [&](const Candidate& one) { return one.layer != first->layer; });
    apply_to_layer(choices, {first, end});
    first = end;
  }
}

}  // namespace hangtime

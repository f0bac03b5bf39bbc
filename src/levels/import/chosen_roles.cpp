#include "levels/import/chosen_roles.hpp"

#include <algorithm>
#include <limits>
#include <unordered_map>

#include "levels/import/choice_keys.hpp"

namespace hangtime {
namespace {

constexpr std::size_t kByWholeLayer = std::numeric_limits<std::size_t>::max();

// A choice that reaches a piece. The lower its width, the narrower the key.
struct ReachingChoice {
  Role role = Role::scenery;
  std::size_t width = 0;
};

// Spikes, ladders and water, which keep their roles when their layer is made solid.
bool stands_out_from_layer(const Candidate& one) {
  return (one.piece.role != Role::scenery && one.piece.role != Role::solid &&
          !one.piece.is_by_layer) ||
         (one.layer->kind == MapLayer::Kind::values && one.tags.has(Tag::water));
}

class RoleChooser {
 public:
  RoleChooser(const MapDescription& map, const MapChoices& choices)
      : map_(map), roles_(choices.roles) {}

  void apply_to_layer(std::span<Candidate> candidates) {
    const MapLayer& layer = *candidates.front().layer;
    first_cells_.clear();
    for (const Cell& cell : cells_of(layer)) {
      first_cells_.try_emplace(cell.tile, &cell);
    }
    const bool all_stand_out = std::ranges::all_of(candidates, stands_out_from_layer);
    for (Candidate& one : candidates) {
      if (const auto own = own_choice(one)) {
        choose(one.piece, *own);
      } else if (const auto whole = roles_.find(layer.path);
                 whole != roles_.end() && follows_layer(one, whole->second, all_stand_out)) {
        choose(one.piece, {whole->second, kByWholeLayer});
      }
    }
  }

  // A level has one spawn: the first of those that were chosen most narrowly.
  void keep_one_spawn(std::span<Candidate> candidates) const {
    for (Candidate& one : candidates) {
      if (spawn_ != nullptr && one.piece.role == Role::spawn && &one.piece != spawn_) {
        one.piece.role = Role::scenery;
        one.piece.why = "as you chose another spawn";
        one.piece.is_by_layer = false;
      }
    }
  }

 private:
  // A chosen cell has been set apart, so it is the first of its piece.
  [[nodiscard]] std::optional<ReachingChoice> own_choice(const Candidate& one) const {
    std::vector<std::string> keys = keys_of(one.piece, map_);
    if (one.object == nullptr) {
      keys.insert(keys.begin(), key_of(*one.layer, *first_cells_.at(one.piece.index)));
    }
    for (std::size_t at = 0; at < keys.size(); ++at) {
      const auto choice = roles_.find(keys[at]);
      if (choice != roles_.end() && (!one.is_point() || suits_a_point(choice->second))) {
        return ReachingChoice{choice->second, names_one_thing(keys[at]) ? 0 : at + 1};
      }
    }
    return std::nullopt;
  }

  // The points in a layer of hazards are markers, and not hazards themselves.
  static bool follows_layer(const Candidate& one, Role role, bool all_stand_out) {
    return (one.piece.role != Role::spawn || role == Role::spawn) &&
           (!one.is_point() || (suits_a_point(role) && role != Role::hazard)) &&
           (role != Role::solid || all_stand_out || !stands_out_from_layer(one));
  }

  void choose(Piece& piece, ReachingChoice choice) {
    piece.role = choice.role;
    piece.why = kByChoice;
    piece.is_by_layer = choice.width == kByWholeLayer;
    piece.is_chosen = true;
    if (choice.role == Role::spawn && (spawn_ == nullptr || choice.width < spawn_width_)) {
      spawn_ = &piece;
      spawn_width_ = choice.width;
    }
  }

  const MapDescription& map_;
  const std::map<std::string, Role>& roles_;
  std::unordered_map<std::size_t, const Cell*> first_cells_;  // of the current layer, by tile
  const Piece* spawn_ = nullptr;
  std::size_t spawn_width_ = 0;
};

}  // namespace

void apply_choices(const MapDescription& map, const MapChoices& choices,
                   std::span<Candidate> candidates) {
  if (choices.roles.empty()) {
    return;
  }
  RoleChooser chooser(map, choices);
  for (auto first = candidates.begin(); first != candidates.end();) {
    const auto end = std::find_if(first, candidates.end(),
                                  [&](const Candidate& one) { return one.layer != first->layer; });
    chooser.apply_to_layer({first, end});
    first = end;
  }
  chooser.keep_one_spawn(candidates);
}

}  // namespace hangtime

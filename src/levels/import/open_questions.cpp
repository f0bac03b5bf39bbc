#include "levels/import/open_questions.hpp"

#include <algorithm>
#include <map>

#include "levels/import/placement.hpp"
#include "levels/import/unmodelled.hpp"

namespace hangtime {
namespace {

constexpr std::size_t kMostGoalCandidates = 8;

std::vector<GoalCandidate> goal_candidates_of(std::span<const Piece> pieces) {
  std::vector<std::size_t> ranked;
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    if (pieces[at].goal_rank > 0 && !pieces[at].is_chosen) {
      ranked.push_back(at);
    }
  }
  std::ranges::stable_sort(ranked, std::greater{},
                           [&](std::size_t at) { return pieces[at].goal_rank; });
  ranked.resize(std::min(ranked.size(), kMostGoalCandidates));
  std::vector<GoalCandidate> candidates;
  candidates.reserve(ranked.size());
  for (const std::size_t at : ranked) {
    candidates.push_back({at, pieces[at].goal_why});
  }
  return candidates;
}

std::vector<std::string> unmodelled_of(std::span<const Piece> pieces) {
  std::map<std::string_view, std::size_t> counts;
  for (const Piece& piece : pieces) {
    if (!piece.unmodelled.empty()) {
      counts[piece.unmodelled] += piece.count;
    }
  }
  std::vector<std::string> listed;
  listed.reserve(counts.size());
  for (const auto& [noun, count] : counts) {
    listed.push_back(counted_unmodelled(count, noun));
  }
  return listed;
}

// A marker's size says nothing, so only an engine's own player counts.
std::optional<Vec2> body_size_of(const ImportedMap& imported) {
  const auto spawn = std::ranges::find(imported.pieces, Role::spawn, &Piece::role);
  if (spawn == imported.pieces.end() ||
      imported.map.layers[spawn->layer].kind != MapLayer::Kind::objects) {
    return std::nullopt;
  }
  const MapObject& object = imported.map.layers[spawn->layer].objects[spawn->index];
  Tags tags(object.labels);
  tags.add_parents(object.labels, "parent");
  const bool is_body = object.collision == Collision::actor ||
                       (imported.map.editor == "GameMaker" && tags.has(Tag::player) &&
                        !tags.has_any({Tag::spawn, Tag::start}));
  Box box = bounds_of(object.outline.points);
  for (const Outline& outline : object.more_outlines) {
    box = hull(box, bounds_of(outline.points));
  }
  const Vec2 size = size_of(box);
  return is_body && size.x > 0 && size.y > 0 ? std::optional(size) : std::nullopt;
}

}  // namespace

void note_open_questions(ImportedMap& imported, bool has_placed_goal) {
  const auto has_goal = [&](bool is_a_guess) {
    return std::ranges::any_of(imported.pieces, [&](const Piece& piece) {
      return piece.role == Role::goal && piece.is_a_guess == is_a_guess;
    });
  };
  const bool is_sure = has_placed_goal || has_goal(false);
  imported.goal_is_a_guess = !is_sure && has_goal(true);
  imported.goal_candidates =
      is_sure ? std::vector<GoalCandidate>{} : goal_candidates_of(imported.pieces);
  imported.unmodelled = unmodelled_of(imported.pieces);
  imported.body_size = body_size_of(imported);
}

}  // namespace hangtime

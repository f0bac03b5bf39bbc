#include "levels/import/goal_rules.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace hangtime {
namespace {

// How well a thing would do as the goal, worst first. Up to `long_shot` it is only offered.
enum class GoalSign : std::uint8_t {
  none,
  oddity,
  long_shot,
  checkpoint,
  prize,
  door,
  flag,
  way_on
};

constexpr double kBesideSpawn = 3;         // tiles
constexpr double kFarShare = 0.6;          // of the way from the spawn to the farthest side
constexpr std::size_t kMostGoalCells = 6;  // more of one tile is a pattern, and not a landmark
constexpr int kRanksPerSign = 1000;        // the distance from the spawn ranks those of one sign

bool names_another_level(const Candidate& one) {
  return std::ranges::any_of(one.labels().properties, [](const Property& property) {
    return !property.value.empty() &&
           (property.value.ends_with(".tmx") ||
            is_among(plain_name_of(property),
                     "to tomap tolevel next nextmap nextlevel nextscene nextroom targetmap "
                     "targetlevel targetscene targetroom"));
  });
}

class GoalGuesser {
 public:
  GoalGuesser(const MapDescription& map, std::span<Candidate> candidates)
      : candidates_(candidates), tile_(map.tile_size) {
    Box extent = map.areas.front().box;
    for (const MapArea& area : map.areas) {
      extent = hull(extent, area.box);
    }
    start_ = {extent.left, centre_of(extent).y};
    for (const Candidate& one : candidates) {
      if (one.piece.role == Role::spawn) {
        start_ = centre_of(one.box);
        has_spawn_ = true;
      }
      checkpoints_ += one.piece.role == Role::checkpoint ? 1 : 0;
      ++namesakes_[kind_of(one)];
    }
    reach_ = std::max({1.0, std::abs(start_.x - extent.left), std::abs(extent.right - start_.x),
                       std::abs(start_.y - extent.top), std::abs(extent.bottom - start_.y)});
  }

  // Where levels are joined both ways, the exit that the player starts at leads back.
  void drop_the_way_in() {
    const auto is_far_goal = [&](const Candidate& one) {
      return one.piece.role == Role::goal && share_of(one) >= kFarShare;
    };
    if (std::ranges::none_of(candidates_, is_far_goal)) {
      return;
    }
    for (Candidate& one : candidates_) {
      if (one.piece.role == Role::goal && !one.piece.is_chosen && one.object != nullptr &&
          is_beside_spawn(one) && !is_far_goal(one)) {
        one.give(Role::scenery, "as the way in, beside the spawn");
      }
    }
  }

  // Returns the likeliest, or null if that is only a long shot.
  Candidate* rank_all() {
    Candidate* best = nullptr;
    for (Candidate& one : candidates_) {
      const auto [sign, why] = sign_of(one);
      if (sign == GoalSign::none) {
        continue;
      }
      one.piece.goal_why = why;
      one.piece.goal_rank = static_cast<int>(sign) * kRanksPerSign +
                            static_cast<int>(std::min(share_of(one) / 2, 0.99) * kRanksPerSign);
      if (sign > GoalSign::long_shot &&
          (best == nullptr || one.piece.goal_rank > best->piece.goal_rank)) {
        best = &one;
      }
    }
    return best;
  }

 private:
  static std::string_view kind_of(const Candidate& one) {
    return one.labels().kind.empty() ? one.labels().name : one.labels().kind;
  }

  [[nodiscard]] double distance_of(const Candidate& one) const {
    const Vec2 way = centre_of(one.box) - start_;
    return std::hypot(way.x, way.y);
  }

  [[nodiscard]] double share_of(const Candidate& one) const { return distance_of(one) / reach_; }

  [[nodiscard]] bool is_beside_spawn(const Candidate& one) const {
    return has_spawn_ && distance_of(one) < kBesideSpawn * tile_;
  }

  [[nodiscard]] std::pair<GoalSign, std::string_view> sign_of(const Candidate& one) const {
    const Role role = one.piece.role;
    if (one.piece.is_chosen || one.piece.count > kMostGoalCells ||
        one.tags.has_any({Tag::fitting, Tag::enemy, Tag::lever, Tag::path, Tag::player, Tag::start,
                          Tag::spawn, Tag::entrance})) {
      return {};
    }
    if (role == Role::checkpoint) {
      const bool ends_it = checkpoints_ == 1 && share_of(one) >= kFarShare;
      return {ends_it ? GoalSign::checkpoint : GoalSign::long_shot,
              ends_it ? "as the only checkpoint, far from the spawn" : "as a checkpoint"};
    }
    if (role != Role::scenery && role != Role::pickup) {
      return {};
    }
    if (const auto named = named_sign_of(one); named.first != GoalSign::none) {
      const bool is_one_of_many = named.first == GoalSign::prize && namesakes_.at(kind_of(one)) > 1;
      return {is_beside_spawn(one) || is_one_of_many ? GoalSign::long_shot : named.first,
              named.second};
    }
    if (one.object != nullptr && !kind_of(one).empty() && namesakes_.at(kind_of(one)) == 1 &&
        !one.is_or_lies_in(Tag::decor) && one.collision() != Collision::none &&
        share_of(one) >= kFarShare) {
      return {GoalSign::oddity, "as one of a kind, far from the spawn"};
    }
    return {};
  }

  static std::pair<GoalSign, std::string_view> named_sign_of(const Candidate& one) {
    if (one.tags.has(Tag::goal)) {
      return {GoalSign::way_on, "as it is named like a goal"};
    }
    if (one.is_or_lies_in(Tag::way_on) || (one.object != nullptr && names_another_level(one))) {
      return {GoalSign::way_on, "as it leads to another level"};
    }
    if (one.is_or_lies_in(Tag::flag)) {
      return {GoalSign::flag, "as a flag"};
    }
    if (one.is_or_lies_in(Tag::door) && !one.tags.has(Tag::key)) {
      return {GoalSign::door, "as a door"};
    }
    if (one.is_or_lies_in(Tag::teleport)) {  // one that is linked stays within the level
      const bool is_linked = one.object != nullptr && !one.object->links.empty();
      return {is_linked ? GoalSign::long_shot : GoalSign::door, "as a portal"};
    }
    return {one.tags.has(Tag::prize) ? GoalSign::prize : GoalSign::none, "as a prize"};
  }

  std::span<Candidate> candidates_;
  double tile_;
  Vec2 start_;
  bool has_spawn_ = false;
  double reach_ = 1;  // px from the start to the farthest side of the map
  int checkpoints_ = 0;
  std::map<std::string_view, int> namesakes_;
};

}  // namespace

void decide_goal(const MapDescription& map, std::span<Candidate> candidates, bool may_guess) {
  GoalGuesser guesser(map, candidates);
  guesser.drop_the_way_in();
  if (std::ranges::any_of(candidates,
                          [](const Candidate& one) { return one.piece.role == Role::goal; })) {
    return;
  }
  if (Candidate* best = guesser.rank_all(); best != nullptr && may_guess) {
    best->give(Role::goal, "a guess, " + best->piece.goal_why);
    best->piece.is_a_guess = true;
  }
}

}  // namespace hangtime

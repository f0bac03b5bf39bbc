#include "analysis/route/near_misses.hpp"

namespace hangtime::routing {
namespace {

constexpr double kNearTiles = 1.5;
constexpr std::size_t kTriesPerTarget = 3;
constexpr std::size_t kNodesPerScan = 64;

}  // namespace

bool NearMisses::scan(const Tree& tree) {
  const std::size_t end = std::min(tree.size(), scanned_ + kNodesPerScan);
  const bool any = scanned_ < end;
  for (; scanned_ < end; ++scanned_) {
    const Node& node = tree.node(scanned_);
    const Body body{{node.x, node.y}, {problem_.physics.body_width, problem_.physics.body_height}};
    const Box around = grown(body.box(), kNearTiles * problem_.room.tile_size);
    discoveries_.for_each_missing(around, [&](const Shape& target) {
      offer({scanned_, target}, target.is_surface() ? problem_.floors.floor_of(target) : target.id,
            body);
    });
    if (field_.has_goal()) {
      offer({scanned_, {ShapeKind::goal, field_.goal_for(body)}}, 0, body);
    }
  }
  return any;
}

// Keeps the closest few misses of each target. Once a miss has been taken for refining, only closer
// misses of that target are kept.
void NearMisses::offer(const NearMiss& miss, int id, const Body& body) {
  const double distance = miss.distance_of(body);
  if (distance > kNearTiles * problem_.room.tile_size) {
    return;
  }
  const Key key{miss.target.kind, id};
  auto& [closest, refined] = tries_[key];
  const auto place =
      std::ranges::find_if(closest, [&](const auto& kept) { return kept.first <= distance; });
  if (distance >= refined || (place != closest.end() && place->first == distance)) {
    return;
  }
  if (closest.empty()) {
    waiting_.emplace(field_.distance_from({centre_of(miss.target.box), body.size}), key);
  }
  closest.emplace(place, distance, miss);
  if (closest.size() > kTriesPerTarget) {
    closest.erase(closest.begin());
  }
}

std::optional<NearMiss> NearMisses::take(bool has_arrived) {
  while (!waiting_.empty()) {
    auto& [closest, refined] = tries_[waiting_.begin()->second];
    if (closest.empty()) {
      waiting_.erase(waiting_.begin());
      continue;
    }
    const auto [distance, miss] = closest.back();
    closest.pop_back();
    refined = std::min(refined, distance);
    if (miss.target.kind == ShapeKind::goal ? !has_arrived
                                            : !discoveries_.reached().has(miss.target)) {
      return miss;
    }
  }
  return std::nullopt;
}

std::size_t NearMisses::bytes() const {
  constexpr std::size_t kNodeBytes = 96;  // an estimate for one node of the map or the set
  return tries_.size() *
         (2 * kNodeBytes + 2 * kTriesPerTarget * sizeof(std::pair<double, NearMiss>));
}

}  // namespace hangtime::routing

#include "analysis/route/near_misses.hpp"

namespace hangtime::routing {
namespace {

constexpr double kNearTiles = 1.5;
constexpr std::size_t kTriesAMark = 3;
constexpr std::size_t kNodesAScan = 64;

}  // namespace

bool NearMisses::scan(const Tree& tree) {
  const std::size_t end = std::min(tree.size(), scanned_ + kNodesAScan);
  const bool any = scanned_ < end;
  for (; scanned_ < end; ++scanned_) {
    const Node& node = tree.node(scanned_);
    const Body body{{node.x, node.y}, {trip_.tuning.body_width, trip_.tuning.body_height}};
    const Box around = grown(body.box(), kNearTiles * trip_.room.tile_size);
    discoveries_.for_each_missing(around, [&](const Shape& mark) {
      offer({scanned_, mark}, mark.is_surface() ? trip_.floors.floor_of(mark) : mark.id, body);
    });
    if (field_.has_goal()) {
      offer({scanned_, {ShapeKind::goal, field_.goal_for(body)}}, 0, body);
    }
  }
  return any;
}

// A mark that has been honed for is tried again only from closer.
void NearMisses::offer(const NearMiss& miss, int id, const Body& body) {
  const double distance = miss.distance_of(body);
  if (distance > kNearTiles * trip_.room.tile_size) {
    return;
  }
  const Key key{miss.mark.kind, id};
  auto& [closest, honed] = tries_[key];
  const auto place =
      std::ranges::find_if(closest, [&](const auto& kept) { return kept.first <= distance; });
  if (distance >= honed || (place != closest.end() && place->first == distance)) {
    return;
  }
  if (closest.empty()) {
    waiting_.emplace(field_.way_from({centre_of(miss.mark.box), body.size}), key);
  }
  closest.emplace(place, distance, miss);
  if (closest.size() > kTriesAMark) {
    closest.erase(closest.begin());
  }
}

std::optional<NearMiss> NearMisses::take(bool has_arrived) {
  while (!waiting_.empty()) {
    auto& [closest, honed] = tries_[waiting_.begin()->second];
    if (closest.empty()) {
      waiting_.erase(waiting_.begin());
      continue;
    }
    const auto [distance, miss] = closest.back();
    closest.pop_back();
    honed = std::min(honed, distance);
    if (miss.mark.kind == ShapeKind::goal ? !has_arrived : !discoveries_.reached().has(miss.mark)) {
      return miss;
    }
  }
  return std::nullopt;
}

std::size_t NearMisses::bytes() const {
  constexpr std::size_t kNodeBytes = 96;  // in the map or the set
  return tries_.size() * (2 * kNodeBytes + 2 * kTriesAMark * sizeof(std::pair<double, NearMiss>));
}

}  // namespace hangtime::routing

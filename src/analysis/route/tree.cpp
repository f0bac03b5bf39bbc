#include "analysis/route/tree.hpp"

#include <limits>

namespace hangtime::routing {
namespace {

constexpr std::size_t kNewestStates = 4096;

}  // namespace

Tree::Tree(Problem& problem) : problem_(problem) {
  const PlayerState start = problem.start();
  anchor(add(0, {}, 0, 0, start), start);
}

std::size_t Tree::bytes() const {
  // An eighth is added for the overhead of the deques and of the allocator.
  return (nodes_.size() * sizeof(Node) + anchors_.size() * sizeof(Anchor) +
          newest_.size() * sizeof(PlayerState)) *
         9 / 8;
}

NodeId Tree::add(AnchorId from, MacroAction action, int steps, double cost,
                 const PlayerState& player) {
  if (newest_.size() < kNewestStates) {
    newest_.push_back(player);
  } else {
    newest_[nodes_.size() % kNewestStates] = player;
  }
  const Vec2 feet = player.world.body.feet;
  nodes_.push_back({from, action.buttons, static_cast<std::uint16_t>(steps),
                    static_cast<std::uint16_t>(action.jump_steps), static_cast<float>(cost),
                    static_cast<float>(feet.x), static_cast<float>(feet.y)});
  return static_cast<NodeId>(nodes_.size() - 1);
}

AnchorId Tree::anchor(NodeId id, const PlayerState& player) {
  anchors_.push_back({player, id});
  return static_cast<AnchorId>(anchors_.size() - 1);
}

PlayerState Tree::player_at(NodeId id) const {
  if (nodes_.size() - id <= kNewestStates) {
    return newest_[id % kNewestStates];
  }
  const Node& last = nodes_[id];
  PlayerState player = anchors_[last.from].player;
  for (int step = 0; step < last.steps; ++step) {
    problem_.advance(player, last.action().at(step));
  }
  return player;
}

int Tree::steps_in_flight(NodeId id, int most) const {
  int steps = 0;
  while (id != 0 && steps < most) {
    steps += nodes_[id].steps;
    const Anchor& from = anchors_[nodes_[id].from];
    id = has_hold(from.player.world) && !is_committed(from.player.world.motor) ? 0 : from.node;
  }
  return std::min(steps, most);
}

NodeId Tree::tail_of(NodeId id, std::size_t steps, Tail& tail) const {
  tail.presses.clear();
  AnchorId from = 0;
  for (; id != 0 && tail.presses.size() < steps; id = anchors_[from].node) {
    const Node& last = nodes_[id];
    for (int step = last.steps - 1; step >= 0; --step) {
      tail.presses.push_back(last.action().at(step));
    }
    from = last.from;
  }
  std::ranges::reverse(tail.presses);
  tail.start = anchors_[from].player;
  return id;
}

ButtonSequence Tree::route_to(NodeId id) const {
  Tail tail;
  tail_of(id, std::numeric_limits<std::size_t>::max(), tail);
  return tail.presses;
}

}  // namespace hangtime::routing

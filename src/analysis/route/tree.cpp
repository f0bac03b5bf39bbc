#include "analysis/route/tree.hpp"

#include <limits>

namespace hangtime::routing {

Tree::Tree(Trip& trip) : trip_(trip) {
  const Pose start = trip.start();
  anchor(add(0, {}, 0, 0, start.world.body.feet), start);
}

std::size_t Tree::bytes() const {
  // A deque's blocks, their index and the heap's own records add up to an eighth.
  return (nodes_.size() * sizeof(Node) + anchors_.size() * sizeof(Anchor)) * 9 / 8;
}

NodeId Tree::add(AnchorId from, Stroke stroke, int steps, double cost, Vec2 feet) {
  nodes_.push_back({from, stroke.buttons, static_cast<std::uint16_t>(steps),
                    static_cast<std::uint16_t>(stroke.jump_steps), static_cast<float>(cost),
                    static_cast<float>(feet.x), static_cast<float>(feet.y)});
  return static_cast<NodeId>(nodes_.size() - 1);
}

AnchorId Tree::anchor(NodeId id, const Pose& pose) {
  anchors_.push_back({pose, id});
  return static_cast<AnchorId>(anchors_.size() - 1);
}

Pose Tree::pose_of(NodeId id) const {
  const Node& last = nodes_[id];
  Pose pose = anchors_[last.from].pose;
  for (int step = 0; step < last.steps; ++step) {
    trip_.advance(pose, last.stroke().at(step));
  }
  return pose;
}

NodeId Tree::tail_of(NodeId id, std::size_t steps, Tail& tail) const {
  tail.presses.clear();
  AnchorId from = 0;
  for (; id != 0 && tail.presses.size() < steps; id = anchors_[from].node) {
    const Node& last = nodes_[id];
    for (int step = last.steps - 1; step >= 0; --step) {
      tail.presses.push_back(last.stroke().at(step));
    }
    from = last.from;
  }
  std::ranges::reverse(tail.presses);
  tail.start = anchors_[from].pose;
  return id;
}

Presses Tree::route_to(NodeId id) const {
  Tail tail;
  tail_of(id, std::numeric_limits<std::size_t>::max(), tail);
  return tail.presses;
}

}  // namespace hangtime::routing

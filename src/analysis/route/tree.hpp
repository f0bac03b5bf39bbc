// The states that a search has kept, each as a stroke from an earlier one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>

#include "analysis/route/strokes.hpp"
#include "analysis/route/trip.hpp"

namespace hangtime::routing {

using NodeId = std::uint32_t;
using AnchorId = std::uint32_t;

// A world is ten times this size, so one is stored only for a node that others follow from.
struct Node {
  AnchorId from = 0;
  Buttons buttons;
  std::uint16_t steps = 0;
  std::uint16_t jump_steps = 0;
  float cost = 0;  // steps since the start, with a price for each change of buttons
  float x = 0;     // of the feet
  float y = 0;

  [[nodiscard]] Stroke stroke() const { return {buttons, jump_steps}; }
};

// The last part of a route.
struct Tail {
  Pose start;
  Presses presses;
};

class Tree {
 public:
  // Node 0 is the start.
  explicit Tree(Trip& trip);

  [[nodiscard]] std::size_t size() const { return nodes_.size(); }
  [[nodiscard]] const Node& node(NodeId id) const { return nodes_[id]; }
  [[nodiscard]] std::size_t bytes() const;

  NodeId add(AnchorId from, Stroke stroke, int steps, double cost, Vec2 feet);
  AnchorId anchor(NodeId id, const Pose& pose);

  [[nodiscard]] Pose pose_of(NodeId id) const;

  // At least `steps` long, or the whole route. Says which node it starts at.
  NodeId tail_of(NodeId id, std::size_t steps, Tail& tail) const;
  [[nodiscard]] Presses route_to(NodeId id) const;

 private:
  struct Anchor {
    Pose pose;
    NodeId node = 0;
  };

  Trip& trip_;
  std::deque<Node> nodes_;
  std::deque<Anchor> anchors_;
};

}  // namespace hangtime::routing

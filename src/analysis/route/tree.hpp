// The states that a search has kept, each as an action from an earlier one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>

#include "analysis/route/macro_actions.hpp"
#include "analysis/route/problem.hpp"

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

  [[nodiscard]] MacroAction action() const { return {buttons, jump_steps}; }
};

// The last part of a route.
struct Tail {
  PlayerState start;
  ButtonSequence presses;
};

class Tree {
 public:
  // Node 0 is the start.
  explicit Tree(Problem& problem);

  [[nodiscard]] std::size_t size() const { return nodes_.size(); }
  [[nodiscard]] const Node& node(NodeId id) const { return nodes_[id]; }
  [[nodiscard]] std::size_t bytes() const;

  NodeId add(AnchorId from, MacroAction action, int steps, double cost, Vec2 feet);
  AnchorId anchor(NodeId id, const PlayerState& player);

  [[nodiscard]] PlayerState player_at(NodeId id) const;

  // At least `steps` long, or the whole route. Says which node it starts at.
  NodeId tail_of(NodeId id, std::size_t steps, Tail& tail) const;
  [[nodiscard]] ButtonSequence route_to(NodeId id) const;

 private:
  struct Anchor {
    PlayerState player;
    NodeId node = 0;
  };

  Problem& problem_;
  std::deque<Node> nodes_;
  std::deque<Anchor> anchors_;
};

}  // namespace hangtime::routing

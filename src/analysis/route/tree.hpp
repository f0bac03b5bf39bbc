// The search tree. Each node is stored as a macro action from an earlier node, and its full state
// is rebuilt by replaying that action.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>

#include "analysis/route/macro_actions.hpp"
#include "analysis/route/problem.hpp"

namespace hangtime::routing {

using NodeId = std::uint32_t;
using AnchorId = std::uint32_t;

// A World is about ten times the size of a Node, so full states are stored only for nodes that have
// children. Such a stored state is called an anchor.
struct Node {
  AnchorId from = 0;
  Buttons buttons;
  std::uint16_t steps = 0;
  std::uint16_t jump_steps = 0;
  float cost = 0;  // steps since the start, plus a penalty for each change of buttons
  float x = 0;     // the position of the feet, in px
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

  // `player` is the state that the action leads to.
  NodeId add(AnchorId from, MacroAction action, int steps, double cost, const PlayerState& player);
  AnchorId anchor(NodeId id, const PlayerState& player);

  [[nodiscard]] PlayerState player_at(NodeId id) const;

  // The steps to node `id` from the last of its ancestors that has a hold, capped at `most`.
  [[nodiscard]] int steps_in_flight(NodeId id, int most) const;

  // Fills `tail` with at least the last `steps` steps of the route to node `id`, or with the whole
  // route if that is shorter. Returns the node at which the tail starts.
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
  // The states of the newest nodes, in a ring. Most nodes are expanded soon after they are added.
  std::deque<PlayerState> newest_;
};

}  // namespace hangtime::routing
